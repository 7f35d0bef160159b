#pragma once

#include <algorithm>
#include <vector>

#include "generated/onnx/args/softmax_cross_entropy_loss.h"
#include "kernels/math/softmax.h"
#include "kernels/onnx/losses/class_loss.h"

namespace nnconform::kernels::onnx {

inline void softmax_cross_entropy_loss(const SoftmaxCrossEntropyLossArgs& args) {
  std::vector<double> logarithms(args.x.size());
  math::log_softmax(math::view(args.x), math::Axes::one(1), 1.0,
                    math::view(logarithms.data(), args.x.shape()));
  class_loss(args, logarithms.data());
  if (args.log_probabilities.present()) {
    std::ranges::copy(logarithms, args.log_probabilities.begin());
  }
}

}  // namespace nnconform::kernels::onnx
