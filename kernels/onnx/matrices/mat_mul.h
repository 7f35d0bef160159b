#pragma once

#include "generated/onnx/args/mat_mul.h"
#include "kernels/math/matmul.h"

namespace nnconform::kernels::onnx {

template <class Real>
void mat_mul(const MatMulArgs<Real>& args) {
  Extents with_both_axes = args.batch;
  with_both_axes.insert(with_both_axes.end(), {args.left.end()[-2], args.right.back()});
  math::matmul(math::view(args.a.begin(), args.left), math::view(args.b.begin(), args.right),
               math::view(args.y.begin(), with_both_axes));
}

}  // namespace nnconform::kernels::onnx
