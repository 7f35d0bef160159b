#pragma once

#include "generated/onnx/args/depth_to_space.h"
#include "kernels/common/permute.h"

namespace nnconform::kernels::onnx {

template <class Real>
void depth_to_space(const DepthToSpaceArgs<Real>& args) {
  const Index block = args.blocksize;
  if (args.mode == "DCR") {
    permute_axes(args.input, args.output, {args.N, block, block, args.channels, args.H, args.W},
                 {0, 3, 4, 1, 5, 2});
  } else {
    permute_axes(args.input, args.output, {args.N, args.channels, block, block, args.H, args.W},
                 {0, 1, 4, 2, 5, 3});
  }
}

}  // namespace nnconform::kernels::onnx
