#pragma once

#include "generated/nnapi/args/batch_matmul.h"
#include "kernels/math/matmul.h"

namespace nnconform::kernels {

template <class Real>
void batch_matmul(const BatchMatmulArgs<Real>& args) {
  const auto a = math::view(args.a);
  const auto b = math::view(args.b);
  math::matmul(args.transpose_a ? a.transposed() : a, args.transpose_b ? b.transposed() : b,
               math::view(args.output));
}

}  // namespace nnconform::kernels
