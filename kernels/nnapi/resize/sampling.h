#pragma once

#include "kernels/math/resample.h"

namespace nnconform::kernels {

// Where output pixel `index` falls along an axis of the input, in input pixels.
template <class Real, class Args>
Real resize_position(const Args& args, Index index, Index in_size, Index out_size) {
  const Index ends = args.align_corners && out_size > 1 ? 1 : 0;
  const Real step = static_cast<Real>(in_size - ends) / static_cast<Real>(out_size - ends);
  const Real offset = args.half_pixel_centers ? 0.5 : 0;
  return (static_cast<Real>(index) + offset) * step;
}

// blend(index, in_size, out_size) says what an output row or column reads of the input's.
template <class Args, class BlendOf>
void resize_image(const Args& args, BlendOf blend) {
  const math::Blends down = [&](Index i) { return blend(i, args.H, args.out_height); };
  const math::Blends across = [&](Index j) { return blend(j, args.W, args.out_width); };
  math::resample(math::channels_first(args.input), {down, across},
                 math::channels_first(args.output));
}

}  // namespace nnconform::kernels
