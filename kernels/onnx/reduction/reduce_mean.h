#pragma once

#include <functional>

#include "generated/onnx/args/reduce_mean.h"
#include "kernels/common/fold.h"
#include "kernels/onnx/reduction/finish.h"

namespace nnconform::kernels::onnx {

template <class Real>
void reduce_mean(const ReduceMeanArgs<Real>& args) {
  fold_axes(args, Real{0}, std::plus());
  finish_reduction(args.output, [&](Real sum) { return sum / static_cast<Real>(args.folded); });
}

}  // namespace nnconform::kernels::onnx
