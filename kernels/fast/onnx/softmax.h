#pragma once

#include "generated/onnx/args/softmax.h"
#include "kernels/fast/pointwise.h"

namespace nnconform::kernels::onnx {

inline bool run_fast(const SoftmaxArgs<Stored>& args) {
  const bool along_rows = element_count(std::span(args.input.shape).subspan(args.end_axis)) == 1;
  return along_rows && fast::softmax_of_rows(args.slice_size, args.input, args.output);
}

}  // namespace nnconform::kernels::onnx
