#pragma once

#include "generated/onnx/args/tile.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels::onnx {

template <class Real>
void tile(const TileArgs<Real>& args) {
  repeat_to_fill(args.input, args.output);
}

}  // namespace nnconform::kernels::onnx
