#include "formats/onnx/attribute_encoder.h"

#include <cstring>

#include <fmt/format.h>

#include "formats/onnx/schema.h"
#include "formats/onnx/tensor_encoder.h"
#include "formats/stored_tensor.h"
#include "model/format_error.h"

namespace nnconform::onnx_format {
namespace {

template <class Number>
Number element_at(const Operand& constant, size_t index) {
  Number value;
  std::memcpy(&value, &constant.data[index * sizeof(value)], sizeof(value));
  return value;
}

struct AttributeKind {
  uint32_t field;
  int type;
};

AttributeKind attribute_kind(OperandType type) {
  switch (type) {
    case OperandType::Float32: return {AttributeField::Float, AttributeType::Float};
    case OperandType::Int64: return {AttributeField::Int, AttributeType::Int};
    case OperandType::String: return {AttributeField::String, AttributeType::String};
    case OperandType::ListFloat32: return {AttributeField::Floats, AttributeType::Floats};
    case OperandType::ListInt64: return {AttributeField::Ints, AttributeType::Ints};
    case OperandType::ListString: return {AttributeField::Strings, AttributeType::Strings};
    default:
      throw FormatError(fmt::format("ONNX has no constant of type {}", info(type).plain_name));
  }
}

// Returns the AttributeType.
int encode_values(WireWriter& message, const Operand& constant) {
  const TypeInfo& type = info(constant.type);
  const auto [field, attribute_type] = attribute_kind(constant.type);
  std::vector<std::string_view> texts;
  if (is_text(constant.type)) texts = unpack_strings(constant.data);
  const size_t count = is_text(constant.type) ? texts.size() : constant.data.size() / type.bytes;
  const bool fits = type.list ? *constant.shape == Extents{static_cast<int64_t>(count)}
                              : constant.shape->empty() && count == 1;
  if (!fits || constant.data.size() % type.bytes != 0) {
    throw FormatError("the data does not fit the shape " + to_string(*constant.shape));
  }
  for (size_t i = 0; i < count; ++i) {
    if (is_text(constant.type)) {
      message.add_bytes(field, texts[i]);
    } else if (is_float(constant.type)) {
      message.add_float(field, element_at<float>(constant, i));
    } else {
      message.add_integer(field, element_at<int64_t>(constant, i));
    }
  }
  return attribute_type;
}

}  // namespace

void encode_attribute(WireWriter& message, const Operand& constant) {
  if (!constant.shape) throw FormatError("the rank of a constant must be known");
  int type = AttributeType::Tensor;
  if (is_plain_tensor(constant.type)) {
    WireWriter tensor(message, AttributeField::Tensor);
    encode_tensor(tensor, "", constant.type, *constant.shape, constant.data);
  } else {
    type = encode_values(message, constant);
  }
  message.add_integer(AttributeField::Type, type);
}

}  // namespace nnconform::onnx_format
