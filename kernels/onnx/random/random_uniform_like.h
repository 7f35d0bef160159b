#pragma once

#include "generated/onnx/args/random_uniform_like.h"
#include "kernels/onnx/random/fill_at_random.h"

namespace nnconform::kernels::onnx {

template <class Real>
void random_uniform_like(const RandomUniformLikeArgs<Real>& args) {
  fill_uniform(args);
}

}  // namespace nnconform::kernels::onnx
