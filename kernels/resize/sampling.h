#pragma once

#include "kernels/tensor.h"

namespace nnconform::kernels {

// Where output pixel `index` falls along an axis of the input, in input pixels.
template <class Real, class Args>
Real resize_position(const Args& args, Index index, Index in_size, Index out_size) {
  const Index ends = args.align_corners && out_size > 1 ? 1 : 0;
  const Real step = static_cast<Real>(in_size - ends) / static_cast<Real>(out_size - ends);
  const Real offset = args.half_pixel_centers ? 0.5 : 0;
  return (static_cast<Real>(index) + offset) * step;
}

// Sets each output pixel to sample(n, y, x), where locate(args, index, in_size, out_size) gives
// y and x.
template <class Args, class Locate, class Sample>
void resample(const Args& args, Locate locate, Sample sample) {
  for (Index n = 0; n < args.N; ++n) {
    for (Index i = 0; i < args.out_height; ++i) {
      const auto y = locate(args, i, args.H, args.out_height);
      for (Index j = 0; j < args.out_width; ++j) {
        args.output.row(n, i, j) = sample(n, y, locate(args, j, args.W, args.out_width));
      }
    }
  }
}

}  // namespace nnconform::kernels
