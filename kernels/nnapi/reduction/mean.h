#pragma once

#include <functional>

#include "generated/nnapi/args/mean.h"
#include "kernels/common/fold.h"

namespace nnconform::kernels {

template <class Real>
void mean(const MeanArgs<Real>& args) {
  fold_axes(args, Real{0}, std::plus());
  args.output.flat() /= static_cast<Real>(args.folded);
}

}  // namespace nnconform::kernels
