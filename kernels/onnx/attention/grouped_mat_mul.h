#pragma once

#include "generated/onnx/args/grouped_mat_mul.h"

namespace nnconform::kernels::onnx {

template <class Real>
void grouped_mat_mul(const GroupedMatMulArgs<Real>& args) {
  for (Index m = 0; m < args.M; ++m) {
    for (Index s = 0; s < args.S; ++s) {
      const Index g = args.group_indices(m, s);
      for (Index n = 0; n < args.columns; ++n) {
        Real sum = args.bias.present() ? args.bias(g, n) : 0;
        for (Index k = 0; k < args.K; ++k) {
          sum +=
              args.input(m, k) * (args.transB != 0 ? args.weights(g, n, k) : args.weights(g, k, n));
        }
        args.output(m, s, n) = sum;
      }
    }
  }
}

}  // namespace nnconform::kernels::onnx
