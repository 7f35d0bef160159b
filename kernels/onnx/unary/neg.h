#pragma once

#include "generated/onnx/args/neg.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

template <class Real>
void neg(const NegArgs<Real>& args) {
  for_each_element(args, [](Real x) { return -x; });
}

}  // namespace nnconform::kernels::onnx
