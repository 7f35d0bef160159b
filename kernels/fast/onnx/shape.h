#pragma once

#include <algorithm>
#include <span>

#include "generated/onnx/args/shape.h"

namespace nnconform::kernels::onnx {

// It saves decoding the input.
inline bool run_fast(const ShapeStoredArgs& args) {
  std::ranges::copy(std::as_bytes(std::span(args.extents)), args.shape.data);
  return true;
}

}  // namespace nnconform::kernels::onnx
