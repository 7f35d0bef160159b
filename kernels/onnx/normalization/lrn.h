#pragma once

#include "generated/onnx/args/lrn.h"
#include "kernels/math/normalization.h"

namespace nnconform::kernels::onnx {

template <class Real>
void lrn(const LrnArgs<Real>& args) {
  const math::LocalResponse<Real> response = {.before = (args.size - 1) / 2,
                                              .after = args.size / 2,
                                              .bias = args.bias,
                                              .alpha = args.alpha / static_cast<Real>(args.size),
                                              .beta = args.beta};
  math::normalize_local_response(math::view(args.x), 1, response, math::view(args.y));
}

}  // namespace nnconform::kernels::onnx
