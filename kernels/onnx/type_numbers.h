#pragma once

#include "model/op_set.h"

namespace nnconform::kernels::onnx {

// The element that an attribute names by its number in TensorProto.DataType. A rule must have
// checked that there is one.
inline Element element_numbered(int64_t number) {
  size_t type = 0;
  while (kOnnx.type_code(static_cast<OperandType>(type)) != number) ++type;
  return kTypes[type].element;
}

}  // namespace nnconform::kernels::onnx
