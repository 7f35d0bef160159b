#pragma once

#include "generated/onnx/args/sign.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

template <class Real>
void sign(const SignArgs<Real>& args) {
  for_each_element(args, [](Real x) { return x > 0 ? 1 : x < 0 ? -1 : x; });
}

}  // namespace nnconform::kernels::onnx
