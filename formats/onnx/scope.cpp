#include "formats/onnx/scope.h"

#include <algorithm>
#include <array>

#include "formats/onnx/schema.h"
#include "model/elements.h"

namespace nnconform::onnx_format {
namespace {

// Of DequantizePacked. Their tables are another project's.
constexpr auto kCodebookFormats =
    std::to_array<std::string_view>({"gguf:iq1_m", "gguf:iq1_s", "gguf:iq2_s", "gguf:iq2_xs",
                                     "gguf:iq2_xxs", "gguf:iq3_s", "gguf:iq3_xxs"});

const Operand* attribute_of(const Graph& graph, const Operation& operation, std::string_view name,
                            OperandType type) {
  const auto found = std::ranges::find(operation.attributes, name);
  if (found == operation.attributes.end()) return nullptr;
  const Operand& attribute =
      graph.operands[operation.attribute_operands()[found - operation.attributes.begin()]];
  return attribute.type == type ? &attribute : nullptr;
}

}  // namespace

std::string result_out_of_scope(const Graph& graph, const Operation& operation) {
  if (!operation.domain.empty()) return "";
  if (const Operand* to = attribute_of(graph, operation, "to", OperandType::Int64)) {
    const auto type = static_cast<int64_t>(load(to->type, to->data, 0));
    const bool is_complex = type == DataType::Complex64 || type == DataType::Complex128;
    if ((operation.op == "Cast" && type == DataType::String) ||
        (operation.op == "BitCast" && is_complex)) {
      return tensor_kind(type);
    }
  }
  const Operand* format = attribute_of(graph, operation, "format", OperandType::String);
  if (operation.op == "DequantizePacked" && format != nullptr &&
      std::ranges::count(kCodebookFormats, unpack_strings(format->data).front()) > 0) {
    return "a tensor that is decoded with a codebook";
  }
  return "";
}

}  // namespace nnconform::onnx_format
