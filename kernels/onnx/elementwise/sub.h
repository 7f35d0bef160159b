#pragma once

#include <algorithm>
#include <functional>

#include "generated/onnx/args/sub.h"
#include "kernels/onnx/integer_bits.h"

namespace nnconform::kernels::onnx {

template <class Real>
void sub(const SubArgs<Real>& args) {
  for_each_wrapping_pair(args, std::minus());
}

}  // namespace nnconform::kernels::onnx
