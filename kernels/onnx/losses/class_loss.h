#pragma once

#include "kernels/tensor.h"

namespace nnconform::kernels::onnx {

// For a spec that uses the fragment `onnx_class_loss`. The log-probabilities have the shape of `x`.
template <class Args>
void class_loss(const Args& args, const double* log_probabilities) {
  const Index cells = element_count(args.S);
  double total_weight = 0;
  for (Index i = 0; i < args.target.size(); ++i) {
    const Index target = args.target[i];
    if (target == args.ignored) continue;
    const double weight = args.weight.present() ? args.weight[target] : 1;
    const Index chosen = (i / cells * args.C + target) * cells + i % cells;
    args.loss[args.reduction == "none" ? i : 0] -= weight * log_probabilities[chosen];
    total_weight += weight;
  }
  if (args.reduction == "mean") args.loss[0] /= total_weight;
}

}  // namespace nnconform::kernels::onnx
