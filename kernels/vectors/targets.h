#pragma once

// Says what Highway compiles the loops for. A file of loops includes this before any header of
// Highway's. Only those headers are used, so no program links Highway's library.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <type_traits>
#include <vector>

#include "kernels/vectors/instruction_set.h"

#ifdef __x86_64__
// Leaves AVX-512, AVX2 and the baseline. The targets beyond AVX-512 have the lower bits.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX3 - 1))
#else
#define HWY_COMPILE_ONLY_STATIC
// The loops keep vectors in arrays, so a vector's size has to be a constant.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
// Where Highway knows no vectors, one lane compiles much faster than four emulated ones.
#define HWY_BROKEN_EMU128 1
#define HWY_DISABLE_PCLMUL_AES
// Its assertions call its library.
#define HWY_IS_DEBUG_BUILD 0

// The version of a function of HWY_NAMESPACE for the instruction set in use.
#define NNCONFORM_DISPATCH(function)                                                           \
  ::nnconform::fast::choose_version(&HWY_STATIC_DISPATCH(function), HWY_CHOOSE_AVX2(function), \
                                    HWY_CHOOSE_AVX3(function))

// A loop over an array of vectors has to be unrolled for them to stay in registers. With the
// sanitizers' checks in each copy, that takes too long to compile.
#ifdef NNCONFORM_SANITIZED
#define NNCONFORM_UNROLL
#else
#define NNCONFORM_UNROLL _Pragma("GCC unroll 32")
#endif

namespace nnconform::fast {

using Index = int64_t;

template <class Function>
Function choose_version(Function baseline, std::type_identity_t<Function> avx2,
                        std::type_identity_t<Function> avx512) {
  const InstructionSet set = instruction_set();
  if (set >= InstructionSet::Avx512 && avx512 != nullptr) return avx512;
  return set >= InstructionSet::Avx2 && avx2 != nullptr ? avx2 : baseline;
}

}  // namespace nnconform::fast
