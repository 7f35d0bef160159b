#pragma once

#include "generated/onnx/args/bernoulli.h"
#include "kernels/onnx/random/fill_at_random.h"

namespace nnconform::kernels::onnx {

template <class Real>
void bernoulli(const BernoulliArgs<Real>& args) {
  std::mt19937_64 engine = engine_for(args.seed);
  for (Index i = 0; i < args.output.size(); ++i) {
    args.output[i] = math::draw_fraction(engine) < args.chances[i] ? 1 : 0;
  }
}

}  // namespace nnconform::kernels::onnx
