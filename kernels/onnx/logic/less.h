#pragma once

#include <functional>

#include "generated/onnx/args/less.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void less(const LessArgs<Real>& args) {
  for_each_pair(args, std::less());
}

}  // namespace nnconform::kernels::onnx
