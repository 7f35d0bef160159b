#pragma once

#include <algorithm>

#include "generated/onnx/args/clip.h"
#include "kernels/common/unary.h"

namespace nnconform::kernels::onnx {

template <class Real>
void clip(const ClipArgs<Real>& args) {
  const ElementInfo& element = element_of(args.input.type());
  const auto limit = [&](Input<Real> given, double attribute, Wide of_type) {
    if (given.present()) return given[0];
    return static_cast<Real>(args.version < 11 ? attribute : of_type);
  };
  const Real low = limit(args.low, args.old_low, element.lowest);
  const Real high = limit(args.high, args.old_high, element.highest);
  for_each_element(args, [&](Real x) { return std::min(std::max(x, low), high); });
}

}  // namespace nnconform::kernels::onnx
