#pragma once

#include "generated/onnx/args/split.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels::onnx {

template <class Real>
void split(const SplitArgs<Real>& args) {
  Index start = 0;
  for (const Output<Real>& piece : args.pieces) {
    const Index length = piece.extent(args.along);
    pick_slices(args.input, piece, args.along, length, [&](Index i) { return start + i; });
    start += length;
  }
}

}  // namespace nnconform::kernels::onnx
