#pragma once

#include <vector>

#include "kernels/math/matmul.h"
#include "kernels/onnx/quantization/centred.h"

namespace nnconform::kernels::onnx {

// (a - a_zero_point) * (b - b_zero_point), for a spec that uses `onnx_quantized_matmul`.
template <class Args>
std::vector<double> centred_product(const Args& args) {
  const auto a = centred_codes(args.a, args.a_matrices, args.a_zero_point, 1);
  const auto b = centred_codes(args.b, args.b_matrices, args.b_zero_point, 0);
  std::vector<double> sums(args.y.size());
  math::matmul<double>(math::view(a.data(), args.a_matrices), math::view(b.data(), args.b_matrices),
                       math::view(sums.data(), args.y_matrices));
  return sums;
}

}  // namespace nnconform::kernels::onnx
