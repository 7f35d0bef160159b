#pragma once

#include <utility>

#include "generated/nnapi/args/svdf.h"
#include "kernels/common/matrix_product.h"
#include "kernels/nnapi/recurrent/activation.h"

namespace nnconform::kernels {

template <class Real>
void svdf(const SvdfArgs<Real>& args) {
  Matrix<Real> features = Matrix<Real>::Zero(args.B, args.F);
  add_product<Real>(args.input.matrix(), args.feature_weights.matrix(), features);

  const auto memory = args.state.matrix(args.B * args.F, args.M);
  auto new_memory = args.new_state.matrix(args.B * args.F, args.M);
  Matrix<Real> sum = Matrix<Real>::Zero(args.B, args.units);
  Row<Real> history(args.M);
  for (Index b = 0; b < args.B; ++b) {
    for (Index f = 0; f < args.F; ++f) {
      history = memory.row(b * args.F + f);
      history(args.M - 1) = features(b, f);
      sum(b, f / args.rank) += (history * args.time_weights.row(f)).sum();
      new_memory.row(b * args.F + f).head(args.M - 1) = history.tail(args.M - 1);
    }
  }
  if (args.bias.present()) sum.array().rowwise() += args.bias.flat();
  args.output.matrix() = activated(args.activation, std::move(sum));
}

}  // namespace nnconform::kernels
