#pragma once

#include <protozero/pbf_writer.hpp>

#include "model/model.h"

namespace nnconform::onnx_format {

// Writes the value and the type of an AttributeProto for a constant. Throws FormatError.
void encode_attribute(protozero::pbf_writer& message, const Operand& constant);

}  // namespace nnconform::onnx_format
