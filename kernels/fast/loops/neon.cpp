#include "kernels/fast/loops/prelude.h"

#ifdef __aarch64__
#include <arm_neon.h>

namespace nnconform::fast {
namespace {

using Floats [[gnu::vector_size(16)]] = float;
using Ints [[gnu::vector_size(16)]] = int32_t;

constexpr int kTileVectors = 3;

inline Floats multiply_add(Floats a, Floats b, Floats sum) { return vfmaq_f32(sum, a, b); }

inline Ints widen(const uint8_t* from) {
  uint32_t four = 0;
  std::memcpy(&four, from, sizeof four);
  const uint16x8_t halves = vmovl_u8(vreinterpret_u8_u32(vdup_n_u32(four)));
  return vreinterpretq_s32_u32(vmovl_u16(vget_low_u16(halves)));
}

inline void store_low_bytes(Ints values, uint8_t* to) {
  const int16x4_t halves = vmovn_s32(values);
  const uint32_t four =
      vget_lane_u32(vreinterpret_u32_s8(vmovn_s16(vcombine_s16(halves, halves))), 0);
  std::memcpy(to, &four, sizeof four);
}

}  // namespace
}  // namespace nnconform::fast

#include "kernels/fast/loops/all.h"

// Every aarch64 processor has it.
const nnconform::fast::LoopTable* nnconform::fast::neon() {
  static constexpr LoopTable kSet = {"NEON", kFloats, kCodes};
  return &kSet;
}

#else
const nnconform::fast::LoopTable* nnconform::fast::neon() { return nullptr; }
#endif
