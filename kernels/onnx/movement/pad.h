#pragma once

#include <algorithm>
#include <string_view>

#include "generated/onnx/args/pad.h"
#include "kernels/common/pick.h"
#include "kernels/common/place.h"

namespace nnconform::kernels::onnx {

// Which of an axis's elements a mode copies to index i, which may lie outside the axis.
inline Index padded_from(std::string_view mode, Index i, Index extent) {
  if (mode == "edge" || extent == 1) return std::clamp<Index>(i, 0, extent - 1);
  const Index period = mode == "wrap" ? extent : 2 * (extent - 1);
  const Index phase = (i % period + period) % period;
  return phase < extent ? phase : period - phase;
}

template <class Real>
void pad(const PadArgs<Real>& args) {
  if (args.mode == "constant") {
    args.output.flat() = args.constant_value.present() ? args.constant_value[0] : args.value;
    return place_inside(args.data, args.output, args.before);
  }
  pick_along_axes(args.data, args.output, [&](Index axis, Index i) {
    const Index removed = std::max<Index>(-args.before[axis], 0);
    return removed + padded_from(args.mode, i - args.before[axis] - removed, args.kept[axis]);
  });
}

}  // namespace nnconform::kernels::onnx
