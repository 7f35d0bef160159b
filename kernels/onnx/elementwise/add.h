#pragma once

#include "generated/onnx/args/add.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void add(const AddArgs<Real>& args) {
  for_each_pair(args, [](Real a, Real b) { return a + b; });
}

}  // namespace nnconform::kernels::onnx
