#pragma once

#include <cmath>

#include "generated/onnx/args/abs.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

template <class Real>
void abs(const AbsArgs<Real>& args) {
  for_each_element(args, [](Real x) { return std::abs(x); });
}

}  // namespace nnconform::kernels::onnx
