#pragma once

#include "kernels/tensor.h"

namespace nnconform::kernels::onnx {

// A negative index counts from the end.
inline Index wrapped_index(Index index, Index extent) { return index < 0 ? index + extent : index; }

}  // namespace nnconform::kernels::onnx
