#include "formats/onnx/attribute_decoder.h"

#include <algorithm>
#include <array>

#include "formats/onnx/schema.h"

namespace nnconform::onnx_format {
namespace {

struct ConstantForm {
  std::string_view attribute;
  int64_t type;
  int since;
};

constexpr auto kConstantForms = std::to_array<ConstantForm>({
    {"value", AttributeType::Tensor, 1},
    {"sparse_value", AttributeType::SparseTensor, 11},
    {"value_float", AttributeType::Float, 12},
    {"value_floats", AttributeType::Floats, 12},
    {"value_int", AttributeType::Int, 12},
    {"value_ints", AttributeType::Ints, 12},
});

Operand attribute_operand(OperandType type, size_t count, Bytes data) {
  return {.type = type,
          .shape = info(type).list ? Extents{static_cast<int64_t>(count)} : Extents{},
          .lifetime = Lifetime::Constant,
          .data = std::move(data)};
}

template <class Number>
Operand numbers_operand(OperandType type, std::span<const Number> values) {
  const ByteSpan bytes = std::as_bytes(values);
  return attribute_operand(type, values.size(), {bytes.begin(), bytes.end()});
}

// Nothing if a string has a NUL in it, which would end it in an operand.
std::optional<Operand> strings_operand(OperandType type, std::span<const std::string_view> texts) {
  const auto has_nul = [](std::string_view text) {
    return text.find('\0') != std::string_view::npos;
  };
  if (std::ranges::any_of(texts, has_nul)) return std::nullopt;
  return attribute_operand(type, texts.size(), pack_strings(texts));
}

std::optional<Operand> plain_attribute(const AttributeMessage& attribute) {
  using enum OperandType;
  switch (attribute.type) {
    case AttributeType::Float: return numbers_operand<float>(Float32, {&attribute.real, 1});
    case AttributeType::Int: return numbers_operand<int64_t>(Int64, {&attribute.integer, 1});
    case AttributeType::String: return strings_operand(String, {&attribute.text, 1});
    case AttributeType::Floats: return numbers_operand<float>(ListFloat32, attribute.reals);
    case AttributeType::Undefined:  // It has no value either, as an empty list has none.
    case AttributeType::Ints: return numbers_operand<int64_t>(ListInt64, attribute.integers);
    case AttributeType::Strings: return strings_operand(ListString, attribute.texts);
    default: return std::nullopt;
  }
}

}  // namespace

Value AttributeDecoder::tensor(int graph, std::string_view name,
                               const AttributeMessage& attribute) {
  const bool sparse = attribute.type == AttributeType::SparseTensor;
  const std::string_view bytes = sparse ? attribute.sparse_tensor : attribute.tensor;
  const auto [entry, is_new] = decoded_.try_emplace({graph, bytes.data()});
  if (is_new) {
    entry->second = assembly_.add_constant(
        graph, sparse ? tensors_.sparse(bytes) : tensors_.dense(bytes), std::string(name));
  }
  return entry->second;
}

Value AttributeDecoder::decode(int graph, std::string_view name,
                               const AttributeMessage& attribute) {
  if (attribute.type == AttributeType::Tensor || attribute.type == AttributeType::SparseTensor) {
    return tensor(graph, name, attribute);
  }
  std::optional<Operand> operand = plain_attribute(attribute);
  if (!operand) {
    return assembly_.add_placeholder(
        graph, "an attribute that holds a type, binary text, or several tensors or graphs",
        std::string(name));
  }
  budget_.spend(std::ssize(operand->data));
  // An exporter cannot tell what an empty Python list is a list of.
  const Typing typing = operand->data.empty() ? Typing::Missing : Typing::Known;
  return assembly_.add(graph, std::move(*operand), typing, std::string(name));
}

bool AttributeDecoder::fold_constant(Value value, std::string_view name, int64_t type, int opset) {
  const auto fits = [&](const ConstantForm& form) {
    return form.attribute == name && form.type == type && opset >= form.since;
  };
  if (assembly_.typing(value) == Typing::OutOfScope || std::ranges::none_of(kConstantForms, fits)) {
    return false;
  }
  Operand& operand = assembly_.operand(value);
  operand.type = *tensor_type(kOnnx.type_code(operand.type));
  assembly_.typing(value) = Typing::Known;
  return true;
}

}  // namespace nnconform::onnx_format
