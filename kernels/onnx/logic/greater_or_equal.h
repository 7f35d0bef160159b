#pragma once

#include <functional>

#include "generated/onnx/args/greater_or_equal.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void greater_or_equal(const GreaterOrEqualArgs<Real>& args) {
  for_each_pair(args, std::greater_equal());
}

}  // namespace nnconform::kernels::onnx
