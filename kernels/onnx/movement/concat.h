#pragma once

#include "generated/onnx/args/concat.h"
#include "kernels/common/join.h"

namespace nnconform::kernels::onnx {

template <class Real>
void concat(const ConcatArgs<Real>& args) {
  join_along(args.along, args.tensors, args.joined);
}

}  // namespace nnconform::kernels::onnx
