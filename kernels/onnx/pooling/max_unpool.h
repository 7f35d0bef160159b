#pragma once

#include "generated/onnx/args/max_unpool.h"

namespace nnconform::kernels::onnx {

inline void max_unpool(const MaxUnpoolArgs& args) {
  for (Index i = 0; i < args.x.size(); ++i) args.y[args.indices[i]] = args.x[i];
}

}  // namespace nnconform::kernels::onnx
