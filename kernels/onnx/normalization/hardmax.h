#pragma once

#include "generated/onnx/args/hardmax.h"
#include "kernels/math/slices.h"

namespace nnconform::kernels::onnx {

inline void hardmax(const HardmaxArgs& args) {
  const auto formula = [](auto x, auto y) {
    Index first = 0;
    for (Index i = 1; i < x.size(); ++i) first = x[i] > x[first] ? i : first;
    y.setZero();
    y[first] = 1;
  };
  math::for_each_slice({args.first_axis, args.end_axis}, math::view(args.output), formula,
                       math::view(args.input));
}

}  // namespace nnconform::kernels::onnx
