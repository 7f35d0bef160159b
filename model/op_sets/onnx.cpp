// The domain ai.onnx of the Open Neural Network Exchange.
#include <algorithm>
#include <array>

#include "model/floats.h"
#include "model/op_set.h"

namespace nnconform {
namespace {

// In the order of TensorProto.DataType. The gaps are UNDEFINED and the two complex types.
constexpr auto kDataTypes = std::to_array<std::string_view>({"",
                                                             "float32",
                                                             "uint8",
                                                             "int8",
                                                             "uint16",
                                                             "int16",
                                                             "int32",
                                                             "int64",
                                                             "string",
                                                             "bool",
                                                             "float16",
                                                             "float64",
                                                             "uint32",
                                                             "uint64",
                                                             "",
                                                             "",
                                                             "bfloat16",
                                                             "float8e4m3fn",
                                                             "float8e4m3fnuz",
                                                             "float8e5m2",
                                                             "float8e5m2fnuz",
                                                             "uint4",
                                                             "int4",
                                                             "float4e2m1",
                                                             "float8e8m0",
                                                             "uint2",
                                                             "int2",
                                                             "float6e2m3",
                                                             "float6e3m2"});

int onnx_type_code(OperandType type) {
  const auto* found = std::ranges::find(kDataTypes, element_of(type).name);
  return found == kDataTypes.end() ? 0 : static_cast<int>(found - kDataTypes.begin());
}

std::string_view onnx_type_name(OperandType type) {
  const bool is_attribute = type == OperandType::Int64 || type == OperandType::Float32 ||
                            type == OperandType::String || type == OperandType::Subgraph;
  return is_attribute || (info(type).tensor && !is_quantized(type)) ? info(type).plain_name : "";
}

// ONNX publishes no tolerance. This allows two units in the last place, and a denormal result to be
// flushed to zero, so that it hides no small value. Each spec's bound adds what its formula needs.
Tolerance onnx_tolerance(Element element) {
  return {smallest_normal(element), 4 * unit_roundoff(element)};
}

constexpr auto kOnnxVariations = std::to_array<std::string_view>(
    {"constants_as_inputs", "unknown_extents", "second_run", "concurrent"});

}  // namespace

constexpr OpSet kOnnx = {
    .name = "onnx",
    .title = "ONNX",
    .versions = Versions{9, 29},
    .type_name = onnx_type_name,
    .type_code = onnx_type_code,
    .type_level = nullptr,
    .exact_names = true,
    .zero_is_unknown = false,
    .allows_bare_graphs = true,
    .inputs_may_be_absent = false,
    // ONNX sets no limit. This one keeps sizes clear of overflow.
    .max_operand_bytes = int64_t{1} << 48,
    .has_relaxed_models = false,
    .tolerance = onnx_tolerance,
    .publishes_tolerance = false,
    .has_example_for_each_row = false,
    .variations = kOnnxVariations,
};

}  // namespace nnconform
