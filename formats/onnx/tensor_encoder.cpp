#include "formats/onnx/tensor_encoder.h"

#include <fmt/format.h>

#include "formats/onnx/packing.h"
#include "formats/onnx/schema.h"
#include "formats/stored_tensor.h"
#include "formats/text.h"
#include "model/format_error.h"

namespace nnconform::onnx_format {

int data_type_of(OperandType type) {
  if (!is_plain_tensor(type)) {
    throw FormatError(fmt::format("ONNX has no tensor of type {}", info(type).plain_name));
  }
  return kOnnx.type_code(type);
}

void encode_tensor(WireWriter& message, std::string_view name, OperandType type,
                   const Extents& shape, ByteSpan data) {
  const int data_type = data_type_of(type);
  if (!fully_known(shape)) throw FormatError("the extents of a constant must be known");
  if (std::ssize(data) > kMaxMessageBytes) throw FormatError("an ONNX file holds at most 2 GiB");
  Bytes converted;
  if (element_of(type).bits < 8) {
    // Packing could hide that an element is missing.
    if (std::ssize(data) != element_count(shape)) {
      throw FormatError(
          fmt::format("{} elements do not fill the shape {}", data.size(), to_string(shape)));
    }
    data = converted = pack_bits(type, data);
  } else if (type == OperandType::TensorBool) {
    for (const std::byte value : data)
      converted.push_back(static_cast<std::byte>(value != std::byte{}));
    data = converted;
  }
  for (const int64_t extent : shape) message.add_integer(TensorField::Dims, extent);
  message.add_integer(TensorField::DataType, data_type);
  if (!name.empty()) message.add_bytes(TensorField::Name, name);
  message.add_bytes(TensorField::RawData, as_text(data));
}

}  // namespace nnconform::onnx_format
