#pragma once

#include <string_view>

#include "formats/onnx/wire.h"
#include "model/model.h"

namespace nnconform::onnx_format {

// The TensorProto.DataType of a plain tensor type. Throws FormatError for any other.
int data_type_of(OperandType type);

// Writes the fields of a TensorProto.
void encode_tensor(WireWriter& message, std::string_view name, OperandType type,
                   const Extents& shape, ByteSpan data);

}  // namespace nnconform::onnx_format
