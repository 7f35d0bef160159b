#pragma once

#include <functional>

#include "generated/onnx/args/equal.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void equal(const EqualArgs<Real>& args) {
  for_each_pair(args, std::equal_to());
}

}  // namespace nnconform::kernels::onnx
