#pragma once

#include "generated/onnx/args/space_to_depth.h"
#include "kernels/common/permute.h"

namespace nnconform::kernels::onnx {

template <class Real>
void space_to_depth(const SpaceToDepthArgs<Real>& args) {
  const Extents blocks = {args.N, args.C, args.height, args.blocksize, args.width, args.blocksize};
  permute_axes(args.input, args.output, blocks,
               args.mode == "DCR" ? Extents{0, 3, 5, 1, 2, 4} : Extents{0, 1, 3, 5, 2, 4});
}

}  // namespace nnconform::kernels::onnx
