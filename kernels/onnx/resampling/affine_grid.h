#pragma once

#include "generated/onnx/args/affine_grid.h"
#include "kernels/math/view.h"

namespace nnconform::kernels::onnx {

inline void affine_grid(const AffineGridArgs& args) {
  const double margin = args.align_corners != 0 ? 0 : 0.5;
  const auto position = [&](Index i, Index size) {
    const double width = static_cast<double>(size - 1) + 2 * margin;
    return width == 0 ? 0 : 2 * (static_cast<double>(i) + margin) / width - 1;
  };
  StridedWalk walk = math::view(args.grid).walk();
  for (double& result : args.grid) {
    const Extents& at = walk.index();
    const auto factors = args.theta.row(at.front(), at.back());
    result = factors[args.A];
    for (Index i = 0; i < args.A; ++i) {
      result += factors[i] * position(at[args.A - i], args.grid.extent(args.A - i));
    }
    walk.next();
  }
}

}  // namespace nnconform::kernels::onnx
