#include "kernels/fast/loops/prelude.h"

#ifdef __x86_64__
#include <immintrin.h>

// Not a compiler flag, which would also apply to the headers above.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,fma"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,fma")
#endif

namespace nnconform::fast {
namespace {

using Floats [[gnu::vector_size(32)]] = float;
using Ints [[gnu::vector_size(32)]] = int32_t;

constexpr int kTileVectors = 2;

inline Floats multiply_add(Floats a, Floats b, Floats sum) { return _mm256_fmadd_ps(a, b, sum); }

inline Ints widen(const uint8_t* from) {
  return reinterpret_cast<Ints>(_mm256_cvtepu8_epi32(_mm_loadu_si64(from)));
}

inline void store_low_bytes(Ints values, uint8_t* to) {
  const __m256i picked =
      _mm256_shuffle_epi8(reinterpret_cast<__m256i>(values), _mm256_set1_epi32(0x0c080400));
  _mm_storeu_si64(
      to, _mm_unpacklo_epi32(_mm256_castsi256_si128(picked), _mm256_extracti128_si256(picked, 1)));
}

}  // namespace
}  // namespace nnconform::fast

#include "kernels/fast/loops/all.h"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

const nnconform::fast::LoopTable* nnconform::fast::avx2() {
  static constexpr LoopTable kSet = {"AVX2", kFloats, kCodes};
  const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  return supported ? &kSet : nullptr;
}

#else
const nnconform::fast::LoopTable* nnconform::fast::avx2() { return nullptr; }
#endif
