#pragma once

#include <functional>

#include "generated/onnx/args/less_or_equal.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void less_or_equal(const LessOrEqualArgs<Real>& args) {
  for_each_pair(args, std::less_equal());
}

}  // namespace nnconform::kernels::onnx
