#pragma once

#include "generated/onnx/args/negative_log_likelihood_loss.h"
#include "kernels/onnx/losses/class_loss.h"

namespace nnconform::kernels::onnx {

inline void negative_log_likelihood_loss(const NegativeLogLikelihoodLossArgs& args) {
  class_loss(args, args.x.begin());
}

}  // namespace nnconform::kernels::onnx
