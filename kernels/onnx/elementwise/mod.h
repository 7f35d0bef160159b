#pragma once

#include <cmath>

#include "generated/onnx/args/mod.h"
#include "kernels/common/broadcast.h"

namespace nnconform::kernels::onnx {

template <class Real>
void mod(const ModArgs<Real>& args) {
  const bool whole = is_integer(args.output.type());
  for_each_pair(args, [&](Real a, Real b) -> Real {
    if (whole && b == 0) return 0;
    const Real rest = std::fmod(a, b);
    if (args.fmod == 1) return rest;
    if (rest == 0) return std::copysign(rest, b);
    return (rest < 0) == (b < 0) ? rest : rest + b;
  });
}

}  // namespace nnconform::kernels::onnx
