#pragma once

#include <numeric>
#include <vector>

#include "generated/onnx/args/gather.h"
#include "kernels/fast/movement.h"
#include "kernels/onnx/indexing/wrapped_index.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const GatherStoredArgs& args) {
  std::vector<Extents> sources(args.along + 1);
  for (Index axis = 0; axis < args.along; ++axis) {
    sources[axis].resize(args.data.shape[axis]);
    std::iota(sources[axis].begin(), sources[axis].end(), 0);
  }
  for (const double index : unpack(args.indices.operand->type, args.indices.data)) {
    sources.back().push_back(wrapped_index(static_cast<Index>(index), args.length));
  }
  return fast::pick(sources, args.data, args.output);
}

}  // namespace nnconform::kernels::onnx
