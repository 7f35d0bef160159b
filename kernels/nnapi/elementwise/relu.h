#pragma once

#include "generated/nnapi/args/relu.h"
#include "kernels/activation.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

inline void relu(const ReluArgs& args) {
  for_each_element(args, [](double x) { return activate(FusedActivation::Relu, x); });
}

}  // namespace nnconform::kernels
