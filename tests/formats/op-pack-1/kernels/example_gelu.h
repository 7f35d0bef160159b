#pragma once

#include <cmath>
#include <numbers>

#include "generated/args/example_gelu.h"

namespace nnconform::kernels {

// Both forms are written without `1 + ...`, which would cancel for a negative x.
inline void example_gelu(const ExampleGeluArgs& args) {
  args.output.flat() = args.input.flat().unaryExpr([&](double x) {
    if (!args.uses_tanh) return x * std::erfc(-x / std::numbers::sqrt2) / 2;
    const double z = std::sqrt(2 / std::numbers::pi) * (x + 0.044715 * x * x * x);
    return x / (1 + std::exp(-2 * z));
  });
}

}  // namespace nnconform::kernels
