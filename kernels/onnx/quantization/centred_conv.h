#pragma once

#include <vector>

#include "kernels/math/conv.h"
#include "kernels/onnx/convolution/window.h"
#include "kernels/onnx/quantization/centred.h"

namespace nnconform::kernels::onnx {

// x - x_zero_point convolved with w - w_zero_point, for a spec that uses `onnx_quantized_conv`.
template <class Args>
std::vector<double> centred_conv(const Args& args) {
  const auto x = centred_codes(args.x, args.x.shape(), args.x_zero_point, 0);
  const auto w = centred_codes(args.w, args.w.shape(), args.w_zero_point, args.w.rank() - 1);
  std::vector<double> sums(args.y.size());
  math::conv<double>(math::view(x.data(), args.x.shape()), math::view(w.data(), args.w.shape()), {},
                     window_of(args), args.group, math::view(sums.data(), args.y.shape()));
  return sums;
}

}  // namespace nnconform::kernels::onnx
