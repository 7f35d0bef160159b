#pragma once

#include <cmath>

#include "generated/onnx/args/erf.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

template <class Real>
void erf(const ErfArgs<Real>& args) {
  const bool whole = is_integer(args.output.type());
  for_each_element(args, [&](Real x) {
    const double y = std::erf(static_cast<double>(x));
    return whole ? std::trunc(y) : y;
  });
}

}  // namespace nnconform::kernels::onnx
