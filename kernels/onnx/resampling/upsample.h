#pragma once

#include <algorithm>
#include <vector>

#include "generated/onnx/args/upsample.h"
#include "kernels/onnx/resampling/filters.h"

namespace nnconform::kernels::onnx {

template <class Real>
void upsample(const UpsampleArgs<Real>& args) {
  std::vector<std::vector<math::Blend>> blends(args.x.rank());
  for (Index axis = 0; axis < args.x.rank(); ++axis) {
    const Index size = args.x.extent(axis);
    for (Index i = 0; i < args.y.extent(axis); ++i) {
      const Real position = static_cast<Real>(i) / args.scales[axis];
      const Index below = std::min(static_cast<Index>(position), size - 1);
      blends[axis].push_back(args.mode == "linear"
                                 ? math::interpolate(static_cast<double>(position), size)
                                 : math::Blend{{below, 1}});
    }
  }
  resample_tensor(args.x, blends, args.y);
}

}  // namespace nnconform::kernels::onnx
