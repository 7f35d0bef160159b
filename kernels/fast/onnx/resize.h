#pragma once

#include <vector>

#include "generated/onnx/args/resize.h"
#include "kernels/fast/movement.h"
#include "kernels/onnx/resampling/resize.h"

namespace nnconform::kernels::onnx {

// With the small tensors decoded, as the plain kernel's functions read them.
struct ResizeSettings : ResizeStoredArgs {
  std::vector<double> roi;
  std::vector<double> scales;
  std::vector<double> sizes;
};

inline bool run_fast(const ResizeStoredArgs& args) {
  if (args.mode != "nearest" || args.crops || args.x.data.empty()) return false;
  const auto values = [](const StoredInput& input) {
    return input.operand != nullptr ? unpack(input.operand->type, input.data)
                                    : std::vector<double>();
  };
  const ResizeSettings settings = {args, {}, values(args.scales), values(args.sizes)};
  std::vector<Extents> sources(args.x.shape.size());
  for (size_t axis = 0; axis < sources.size(); ++axis) {
    const Index k = args.places[axis];
    for (Index i = 0; i < args.result[axis]; ++i) {
      sources[axis].push_back(
          k < 0 ? i : resize_blend(settings, resize_axis(settings, k), i).front().cell);
    }
  }
  return fast::pick(sources, args.x, args.y);
}

}  // namespace nnconform::kernels::onnx
