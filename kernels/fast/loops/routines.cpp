#include "kernels/fast/routines.h"

#include "kernels/vectors/targets.h"

// Highway reads this file again for each target.
#define HWY_TARGET_INCLUDE "kernels/fast/loops/routines.cpp"
#include <hwy/foreach_target.h>

#include "kernels/fast/loops/convolve-inl.h"
#include "kernels/fast/loops/depthwise-inl.h"
#include "kernels/fast/loops/plane_convolve-inl.h"
#include "kernels/fast/loops/pool-inl.h"

namespace nnconform::fast::HWY_NAMESPACE {
namespace {

constexpr Routines kRoutines = {
    {pack_floats, convolve<FloatTerms>, depthwise<float>, average<float>, maximum_of_floats,
     resample<float>},
    {pack_codes, convolve_codes, depthwise<uint8_t>, average<uint8_t>, maximum_of_codes,
     resample<uint8_t>},
    {convolve_planes, convolve_transposed, average_planes, maximum_planes},
    multiply,
    largest_bias};

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE

#if HWY_ONCE
const nnconform::fast::Routines& nnconform::fast::routines() {
  return *NNCONFORM_DISPATCH(kRoutines);
}
#endif
