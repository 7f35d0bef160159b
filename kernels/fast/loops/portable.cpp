#include "kernels/fast/loops/prelude.h"

// For any processor. The compiler makes of these vectors what it can, which on x86-64 is SSE2.
namespace nnconform::fast {
namespace {

using Floats [[gnu::vector_size(16)]] = float;
using Ints [[gnu::vector_size(16)]] = int32_t;

// How many vectors wide a tile of a matrix product is. Its sums should stay in registers.
constexpr int kTileVectors = 2;

inline Floats multiply_add(Floats a, Floats b, Floats sum) { return a * b + sum; }

inline Ints widen(const uint8_t* from) { return Ints{from[0], from[1], from[2], from[3]}; }

inline void store_low_bytes(Ints values, uint8_t* to) {
  for (int lane = 0; lane < 4; ++lane) to[lane] = static_cast<uint8_t>(values[lane]);
}

}  // namespace
}  // namespace nnconform::fast

#include "kernels/fast/loops/all.h"

const nnconform::fast::LoopTable* nnconform::fast::portable() {
  static constexpr LoopTable kSet = {"portable", kFloats, kCodes};
  return &kSet;
}
