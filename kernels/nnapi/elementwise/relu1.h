#pragma once

#include "generated/nnapi/args/relu1.h"
#include "kernels/activation.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

inline void relu1(const Relu1Args& args) {
  for_each_element(args, [](double x) { return activate(FusedActivation::Relu1, x); });
}

}  // namespace nnconform::kernels
