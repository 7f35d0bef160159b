#pragma once

#include <cmath>

#include "generated/onnx/args/min.h"
#include "kernels/onnx/elementwise/fold_inputs.h"

namespace nnconform::kernels::onnx {

template <class Real>
void min(const MinArgs<Real>& args) {
  fold_inputs(args, [](Real a, Real b) { return b < a || std::isnan(b) ? b : a; });
}

}  // namespace nnconform::kernels::onnx
