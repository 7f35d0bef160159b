#pragma once

#include <functional>

#include "generated/args/mean.h"
#include "kernels/reduction/fold.h"

namespace nnconform::kernels {

inline void mean(const MeanArgs& args) {
  fold_axes(args, 0.0, std::plus());
  const Index count = args.input.size() / args.output.size();
  args.output.flat() /= static_cast<double>(count);
}

}  // namespace nnconform::kernels
