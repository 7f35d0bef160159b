#pragma once

#include <algorithm>

#include "generated/onnx/args/reduce_mean.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const ReduceMeanArgs<Stored>& args) {
  const auto first_reduced = std::ranges::mismatch(args.kept_shape, args.input.shape).in1;
  const bool along_rows =
      std::all_of(first_reduced, args.kept_shape.end(), [](Index extent) { return extent == 1; });
  return along_rows && fast::mean_of_rows(args.folded, args.input, args.output);
}

}  // namespace nnconform::kernels::onnx
