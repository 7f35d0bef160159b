#pragma once

#include "generated/onnx/args/conv_transpose.h"
#include "kernels/math/conv.h"
#include "kernels/onnx/convolution/window.h"

namespace nnconform::kernels::onnx {

template <class Real>
void conv_transpose(const ConvTransposeArgs<Real>& args) {
  math::conv_transpose(math::view(args.x), math::view(args.w), math::view(args.bias),
                       window_of(args), args.group, math::view(args.y));
}

}  // namespace nnconform::kernels::onnx
