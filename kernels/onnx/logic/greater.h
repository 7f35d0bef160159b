#pragma once

#include <functional>

#include "generated/onnx/args/greater.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void greater(const GreaterArgs<Real>& args) {
  for_each_pair(args, std::greater());
}

}  // namespace nnconform::kernels::onnx
