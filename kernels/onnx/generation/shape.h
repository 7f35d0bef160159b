#pragma once

#include <algorithm>

#include "generated/onnx/args/shape.h"

namespace nnconform::kernels::onnx {

template <class Real>
void shape(const ShapeArgs<Real>& args) {
  std::ranges::copy(args.extents, args.shape.begin());
}

}  // namespace nnconform::kernels::onnx
