#pragma once

#include <algorithm>

#include "generated/args/resize_bilinear.h"
#include "kernels/resize/sampling.h"

namespace nnconform::kernels {

// The two input pixels around a position on one axis.
template <class Real>
struct PixelBlend {
  Index low;
  Index high;
  Real high_weight;
};

// Beyond the outermost centres, the edge repeats.
template <class Real>
PixelBlend<Real> pixels_to_blend(const ResizeBilinearArgs<Real>& args, Index index, Index in_size,
                                 Index out_size) {
  const Real centre = args.half_pixel_centers ? 0.5 : 0;
  const Real position =
      std::clamp<Real>(resize_position<Real>(args, index, in_size, out_size) - centre, 0,
                       static_cast<Real>(in_size - 1));
  const auto low = static_cast<Index>(position);
  return {low, std::min(low + 1, in_size - 1), position - static_cast<Real>(low)};
}

template <class Real>
void resize_bilinear(const ResizeBilinearArgs<Real>& args) {
  resample(args, pixels_to_blend<Real>, [&](Index n, PixelBlend<Real> y, PixelBlend<Real> x) {
    const auto along = [&](Index row) {
      return args.input.row(n, row, x.low) * (1 - x.high_weight) +
             args.input.row(n, row, x.high) * x.high_weight;
    };
    return along(y.low) * (1 - y.high_weight) + along(y.high) * y.high_weight;
  });
}

}  // namespace nnconform::kernels
