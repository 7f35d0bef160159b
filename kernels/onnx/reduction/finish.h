#pragma once

#include <cmath>

#include "kernels/tensor.h"

namespace nnconform::kernels::onnx {

// Applies the last step of a reduction to each result. An integer is rounded towards zero.
template <class Real, class Formula>
void finish_reduction(const Output<Real>& output, Formula formula) {
  const bool whole = is_integer(output.type());
  for (Real& y : output) y = whole ? std::trunc(formula(y)) : formula(y);
}

}  // namespace nnconform::kernels::onnx
