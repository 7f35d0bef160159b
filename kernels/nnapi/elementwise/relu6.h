#pragma once

#include "generated/nnapi/args/relu6.h"
#include "kernels/activation.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels {

inline void relu6(const Relu6Args& args) {
  for_each_element(args, [](double x) { return activate(FusedActivation::Relu6, x); });
}

}  // namespace nnconform::kernels
