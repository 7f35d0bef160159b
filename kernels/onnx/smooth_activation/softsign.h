#pragma once

#include <cmath>

#include "generated/onnx/args/softsign.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

inline void softsign(const SoftsignArgs& args) {
  for_each_element(args, [](double x) { return x / (1 + std::abs(x)); });
}

}  // namespace nnconform::kernels::onnx
