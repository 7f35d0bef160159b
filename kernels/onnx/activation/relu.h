#pragma once

#include <algorithm>

#include "generated/onnx/args/relu.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

template <class Real>
void relu(const ReluArgs<Real>& args) {
  for_each_element(args, [](Real x) { return std::max<Real>(x, 0); });
}

}  // namespace nnconform::kernels::onnx
