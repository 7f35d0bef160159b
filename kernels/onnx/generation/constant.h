#pragma once

#include <algorithm>

#include "generated/onnx/args/constant.h"

namespace nnconform::kernels::onnx {

// Only one of the attributes is given, and the others are empty.
template <class Real>
void constant(const ConstantArgs<Real>& args) {
  std::ranges::copy(args.value, args.output.begin());
  std::ranges::copy(args.value_floats, args.output.begin());
  std::ranges::copy(args.value_ints, args.output.begin());
  if (args.one_float) args.output[0] = args.value_float;
  if (args.one_int) args.output[0] = static_cast<Real>(args.value_int);
}

}  // namespace nnconform::kernels::onnx
