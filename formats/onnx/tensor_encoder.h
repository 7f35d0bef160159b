#pragma once

#include <protozero/pbf_writer.hpp>
#include <string_view>

#include "model/model.h"

namespace nnconform::onnx_format {

// The TensorProto.DataType of a plain tensor type. Throws FormatError for any other.
int data_type_of(OperandType type);

// Writes the fields of a TensorProto.
void encode_tensor(protozero::pbf_writer& message, std::string_view name, OperandType type,
                   const Extents& shape, ByteSpan data);

inline void add_text(protozero::pbf_writer& message, uint32_t field, std::string_view text) {
  message.add_bytes(field, text.empty() ? "" : text.data(), text.size());
}

}  // namespace nnconform::onnx_format
