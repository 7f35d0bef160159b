#pragma once

#include "generated/onnx/args/col2_im.h"
#include "kernels/common/strided.h"
#include "kernels/math/window.h"

namespace nnconform::kernels::onnx {

template <class Real>
void col2_im(const Col2ImArgs<Real>& args) {
  // The input is [N * channels, *block_shape, *steps].
  Extents extents(args.block_shape.begin(), args.block_shape.end());
  extents.insert(extents.end(), args.steps.begin(), args.steps.end());
  StridedWalk walk(extents, Extents(extents.size()));
  for (Index i = 0; i < args.input.size(); ++i, walk.next()) {
    Index pixel = i / args.L / args.taps;
    for (Index axis = 0; axis < args.K && pixel >= 0; ++axis) {
      const math::Slide slide = {args.block_shape[axis], args.strides[axis], args.dilations[axis],
                                 args.pads[axis]};
      const Index cell = slide.cell(walk.index()[args.K + axis], walk.index()[axis]);
      const bool inside = cell >= 0 && cell < args.image_shape[axis];
      pixel = inside ? pixel * args.image_shape[axis] + cell : -1;
    }
    if (pixel >= 0) args.output[pixel] += args.input[i];
  }
}

}  // namespace nnconform::kernels::onnx
