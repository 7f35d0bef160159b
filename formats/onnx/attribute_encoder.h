#pragma once

#include "formats/onnx/wire.h"
#include "model/model.h"

namespace nnconform::onnx_format {

// Writes the value and the type of an AttributeProto for a constant. Throws FormatError.
void encode_attribute(WireWriter& message, const Operand& constant);

}  // namespace nnconform::onnx_format
