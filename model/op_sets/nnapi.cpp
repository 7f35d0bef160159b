// Android's Neural Networks API.
#include <array>

#include "model/floats.h"
#include "model/op_set.h"

namespace nnconform {
namespace {

int nnapi_type_level(OperandType type) {
  // The types after NNAPI's own are for op packs, whose specs give their levels.
  if (type < OperandType::Bool || type > OperandType::Subgraph) return 1;
  return type < OperandType::TensorQuant8Signed ? 3 : 4;
}

// Five units in the last place, as NNAPI publishes it for float32 and float16.
Tolerance nnapi_tolerance(Element element) {
  const double relative = 10 * unit_roundoff(element);
  return {element == Element::Float32 ? 1e-5 : relative, relative};
}

constexpr auto kNnapiVariations = std::to_array<std::string_view>(
    {"float16", "relaxed", "quant8", "quant8_signed", "nchw", "nhwc", "relu", "relu1", "relu6",
     "constants_as_inputs", "everything_as_inputs", "inputs_as_internal", "outputs_as_internal",
     "unknown_extents", "unknown_ranks", "short_output", "second_run", "concurrent"});

}  // namespace

constexpr OpSet kNnapi = {
    .name = "nnapi",
    .title = "NNAPI",
    .versions = std::nullopt,
    .type_name = [](OperandType type) { return info(type).name; },
    .type_code = [](OperandType type) { return static_cast<int>(type); },
    .type_level = nnapi_type_level,
    .exact_names = false,
    .zero_is_unknown = true,
    .allows_bare_graphs = false,
    .inputs_may_be_absent = true,
    .max_operand_bytes = 0xffffffff,
    .has_relaxed_models = true,
    .tolerance = nnapi_tolerance,
    .publishes_tolerance = true,
    .has_example_for_each_row = true,
    .variations = kNnapiVariations,
};

}  // namespace nnconform
