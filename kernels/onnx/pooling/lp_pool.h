#pragma once

#include "generated/onnx/args/lp_pool.h"
#include "kernels/math/pool.h"
#include "kernels/onnx/convolution/window.h"

namespace nnconform::kernels::onnx {

template <class Real>
void lp_pool(const LpPoolArgs<Real>& args) {
  math::norm_pool(math::view(args.x), window_of(args), static_cast<Real>(args.p),
                  math::view(args.y));
}

}  // namespace nnconform::kernels::onnx
