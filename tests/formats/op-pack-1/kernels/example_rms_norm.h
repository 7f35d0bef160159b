#pragma once

#include <cmath>

#include "generated/args/example_rms_norm.h"

namespace nnconform::kernels {

inline void example_rms_norm(const ExampleRmsNormArgs& args) {
  const Index slices = args.input.size() / args.width;
  const auto input = args.input.matrix(slices, args.width);
  auto output = args.output.matrix(slices, args.width);
  for (Index i = 0; i < slices; ++i) {
    const auto x = input.row(i).array();
    output.row(i) = x / std::sqrt(x.square().mean() + args.epsilon) * args.weight.flat();
  }
}

}  // namespace nnconform::kernels
