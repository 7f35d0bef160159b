#pragma once

#include <functional>

#include "generated/onnx/args/add.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void add(const AddArgs<Real>& args) {
  for_each_wrapping_pair(args, std::plus());
}

}  // namespace nnconform::kernels::onnx
