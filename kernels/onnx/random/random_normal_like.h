#pragma once

#include "generated/onnx/args/random_normal_like.h"
#include "kernels/onnx/random/fill_at_random.h"

namespace nnconform::kernels::onnx {

template <class Real>
void random_normal_like(const RandomNormalLikeArgs<Real>& args) {
  fill_normal(args);
}

}  // namespace nnconform::kernels::onnx
