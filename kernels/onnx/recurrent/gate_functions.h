#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

#include "kernels/math/log_add_exp.h"

namespace nnconform::kernels::onnx {

// One of the activation functions of RNN, GRU and LSTM.
struct GateFunction {
  std::string_view name;
  double alpha = 1;
  double beta = 0;

  double operator()(double x) const {
    if (name == "Sigmoid") return 1 / (1 + std::exp(-x));
    if (name == "Tanh") return std::tanh(x);
    if (name == "Relu") return std::max(x, 0.0);
    if (name == "Softsign") return x / (1 + std::abs(x));
    if (name == "Softplus") return math::log_add_exp(x, 0.0);
    if (name == "LeakyRelu") return x < 0 ? alpha * x : x;
    if (name == "Elu") return x < 0 ? alpha * std::expm1(x) : x;
    if (name == "ThresholdedRelu") return x < alpha ? 0 : x;
    if (name == "HardSigmoid") return std::clamp(alpha * x + beta, 0.0, 1.0);
    if (name == "Affine") return alpha * x + beta;
    return alpha * std::tanh(beta * x);
  }
};

// The defaults are those of the ops of the same names.
inline GateFunction default_gate_function(std::string_view name) {
  if (name == "LeakyRelu") return {name, 0.01F};
  if (name == "HardSigmoid") return {name, 0.2F, 0.5};
  return {name, 1, name == "ScaledTanh" ? 1.0 : 0.0};
}

// Those of every direction, for a spec that uses `onnx_recurrent`.
template <class Args>
std::vector<GateFunction> gate_functions(const Args& args) {
  std::vector<GateFunction> functions;
  size_t alphas = 0;
  size_t betas = 0;
  for (size_t i = 0; i < args.activations.size(); ++i) {
    GateFunction& f = functions.emplace_back(default_gate_function(args.activations[i]));
    if (args.takes_alpha[i] != 0 && alphas < args.activation_alpha.size())
      f.alpha = args.activation_alpha[alphas++];
    if (args.takes_beta[i] != 0 && betas < args.activation_beta.size())
      f.beta = args.activation_beta[betas++];
  }
  return functions;
}

}  // namespace nnconform::kernels::onnx
