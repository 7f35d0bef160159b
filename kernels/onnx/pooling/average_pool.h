#pragma once

#include "generated/onnx/args/average_pool.h"
#include "kernels/math/pool.h"
#include "kernels/onnx/convolution/window.h"

namespace nnconform::kernels::onnx {

template <class Real>
void average_pool(const AveragePoolArgs<Real>& args) {
  const auto padding =
      args.count_include_pad != 0 ? math::Padding::Counted : math::Padding::Ignored;
  math::average_pool(math::view(args.x), window_of(args), padding, math::view(args.y));
}

}  // namespace nnconform::kernels::onnx
