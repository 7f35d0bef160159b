#pragma once

#include "generated/onnx/args/slice.h"
#include "kernels/common/pick.h"

namespace nnconform::kernels::onnx {

template <class Real>
void slice(const SliceArgs<Real>& args) {
  pick_along_axes(args.data, args.output,
                  [&](Index axis, Index i) { return args.first[axis] + i * args.step[axis]; });
}

}  // namespace nnconform::kernels::onnx
