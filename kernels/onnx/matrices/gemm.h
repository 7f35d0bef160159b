#pragma once

#include "generated/onnx/args/gemm.h"
#include "kernels/math/matmul.h"

namespace nnconform::kernels::onnx {

template <class Real>
void gemm(const GemmArgs<Real>& args) {
  const auto a = args.transA != 0 && args.a.rank() > 1 ? math::view(args.a).transposed()
                                                       : math::view(args.a.begin(), args.left);
  const auto b = args.transB != 0 ? math::view(args.b).transposed() : math::view(args.b);
  Extents with_rows = args.left;
  with_rows.back() = args.right.back();
  math::matmul(a, b, math::view(args.y.begin(), with_rows));
  args.y.flat() *= args.alpha;
  if (!args.c.present() || args.beta == 0) return;
  StridedWalk addends = math::view(args.c).broadcast(args.result).walk();
  for (Real& y : args.y) y += args.beta * args.c[addends.next()];
}

}  // namespace nnconform::kernels::onnx
