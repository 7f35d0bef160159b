#pragma once

#include <cmath>
#include <numbers>

#include "kernels/tensor.h"

namespace nnconform::kernels::onnx {

// An integer type takes the whole part, as in Cast.
template <class Real>
void put_weight(const Output<Real>& output, Index i, double weight) {
  output[i] = is_float(output.type()) ? weight : std::trunc(weight);
}

template <class Args>
void cosine_window(const Args& args, double constant, double first, double second) {
  for (Index n = 0; n < args.output.size(); ++n) {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(n) / static_cast<double>(args.period);
    put_weight(args.output, n, constant - first * std::cos(angle) + second * std::cos(2 * angle));
  }
}

}  // namespace nnconform::kernels::onnx
