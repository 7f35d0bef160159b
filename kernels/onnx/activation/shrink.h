#pragma once

#include <cmath>

#include "generated/onnx/args/shrink.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

template <class Real>
void shrink(const ShrinkArgs<Real>& args) {
  const bool whole = is_integer(args.output.type());
  for_each_element(args, [&](Real x) {
    const Real y = x < -args.lambd ? x + args.bias : x > args.lambd ? x - args.bias : 0;
    return whole ? std::trunc(y) : y;
  });
}

}  // namespace nnconform::kernels::onnx
