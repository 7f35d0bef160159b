#include "harness/compare/detail.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/json/json_view.h"
#include "harness/compare/elements.h"
#include "suite/common/case_edit.h"
#include "suite/common/sampling.h"
#include "validator/registry.h"
#include "validator/signature.h"

namespace nnconform {
namespace {

constexpr size_t kMostOperationsShown = 6;
constexpr size_t kMostOperandsShown = 128;  // Over all the operations.
constexpr size_t kMostValuesShown = 8;
constexpr size_t kMostMapsShown = 4;
constexpr size_t kLongestDetailText = 200;
constexpr size_t kMostValuesBehind = 9;
constexpr size_t kLongestLoweredModel = 4000;

// As a spec has it: "float32", "quant8".
std::string_view short_name(OperandType type) {
  return is_quantized(type) || type == OperandType::Subgraph ? info(type).plain_name
                                                             : element_of(type).name;
}

std::string bounded(std::string text) {
  if (text.size() > kLongestDetailText) text.replace(kLongestDetailText, text.size(), "...");
  return text;
}

std::optional<Signature> signature_if_any(const Model& model, const Operation& operation) {
  const Graph& graph = model.graphs.front();
  const OpTable* table = find_op(model, operation);
  const auto exists = [&](int index) { return graph.has_operand(index); };
  if (table == nullptr || !std::all_of(operation.inputs.begin(), operation.inputs.end(), exists) ||
      !std::all_of(operation.outputs.begin(), operation.outputs.end(), exists)) {
    return std::nullopt;
  }
  return closest_signature(*table, graph, operation);
}

// The position of the operation under test. The graph must have one.
size_t subject_position(const Case& test) {
  const std::vector<Operation>& operations = test.graph().operations;
  for (size_t i = operations.size(); i-- > 0;) {
    if (operations[i].op == test.op) return i;
  }
  return operations.size() - 1;
}

std::string_view type_under_test(const Model& model, const Operation& operation) {
  const Graph& graph = model.graphs.front();
  if (const auto signature = signature_if_any(model, operation)) {
    if (const std::string_view type = main_type_of(*signature->row); !type.empty()) return type;
  }
  if (operation.outputs.empty() || !graph.has_operand(operation.outputs.front())) return "";
  return short_name(graph.operands[operation.outputs.front()].type);
}

// None if there are too many to show.
std::vector<std::string> few_values(OperandType type, const Bytes& data) {
  if (is_text(type)) {
    const std::vector<std::string_view> strings = unpack_strings(data);
    return {strings.begin(), strings.size() > kMostValuesShown ? strings.begin() : strings.end()};
  }
  const size_t width = info(type).bytes;
  std::vector<std::string> values(
      width == 0 || data.size() > kMostValuesShown * width ? 0 : data.size() / width);
  for (size_t i = 0; i < values.size(); ++i) values[i] = format_element(type, load(type, data, i));
  return values;
}

std::string quantization_text(const Operand& operand) {
  if (operand.channel_quant)
    return fmt::format(", scales along axis {}", operand.channel_quant->dim);
  if (operand.scale == 0 && operand.zero_point == 0) return "";
  return fmt::format(", scale {}, zero point {}", operand.scale, operand.zero_point);
}

std::string shape_text(const Shape& shape) { return shape ? to_string(*shape) : "of unknown rank"; }

// "2", "relu", or "quant8 [1, 3], scale 0.5, zero point 0, constant: 1, 2, 3"
std::string operand_text(const Case& test, int index, std::string_view name,
                         std::span<const ValueLabel> labels) {
  if (!test.graph().has_operand(index)) return fmt::format("no operand {}", index);
  const Operand& operand = test.graph().operands[index];
  const auto bound = test.bindings.find(index);
  const bool fed = operand.lifetime == Lifetime::Input && bound != test.bindings.end();
  if (operand.lifetime == Lifetime::Omitted) return "omitted";
  if (operand.lifetime == Lifetime::Subgraph) return fmt::format("graph {}", operand.graph);
  if (fed && bound->second.tensor.absent) return "omitted at run time";
  auto values = few_values(operand.type, fed ? bound->second.tensor.data : operand.data);
  if (!info(operand.type).tensor && values.size() == 1) {
    for (const ValueLabel& each : labels) {
      if (each.key == name && std::to_string(each.value) == values[0]) values[0] = each.label;
    }
    return values[0] + (fed ? ", fed at run time" : "");
  }
  const Shape shape = actual_shape(test, index);
  std::string text = fmt::format("{} {}", short_name(operand.type), shape_text(shape));
  if (shape != operand.shape) text += ", declared " + shape_text(operand.shape);
  text += quantization_text(operand);
  if (operand.lifetime == Lifetime::Constant) text += ", constant";
  if (operand.lifetime == Lifetime::Temporary) text += ", temporary";
  return values.empty() ? text : fmt::format("{}: {}", text, fmt::join(values, ", "));
}

std::string operand_name(const std::optional<Signature>& signature, bool output, int position) {
  if (signature) {
    for (size_t slot = 0; slot < signature->positions.size(); ++slot) {
      const auto [first, count] = signature->positions[slot];
      const Slot& spec = signature->table->slots[slot];
      if (spec.output != output || position < first || position >= first + count) continue;
      return spec.variadic ? fmt::format("{}[{}]", spec.name, position - first)
                           : std::string(spec.name);
    }
  }
  return fmt::format("{} {}", output ? "output" : "input", position);
}

Json operation_json(const Case& test, const Operation& operation, size_t& room) {
  const auto signature = signature_if_any(test.model, operation);
  std::span<const ValueLabel> labels;
  if (signature) labels = sampling_of(*signature->table).labels;
  Json json = {{"op", bounded(operation.op)}, {"operands", Json::array()}};
  const auto add = [&](const std::string& name, const std::string& value) {
    json["operands"].push_back({{"name", name}, {"value", bounded(value)}});
  };
  size_t left_out = 0;
  for (const bool output : {false, true}) {
    const std::vector<int>& indices = output ? operation.outputs : operation.inputs;
    const size_t shown = std::min(indices.size(), room);
    for (size_t i = 0; i < shown; ++i) {
      const std::string name = operand_name(signature, output, static_cast<int>(i));
      add(name, operand_text(test, indices[i], name, labels));
    }
    room -= shown;
    left_out += indices.size() - shown;
  }
  if (left_out > 0) add("...", fmt::format("{} more", left_out));
  return json;
}

// "filter", or in a graph "operation 2 (CONV_2D): filter"
std::string input_name(const Case& test, int index) {
  const std::vector<Operation>& operations = test.graph().operations;
  for (size_t i = 0; i < operations.size(); ++i) {
    const std::vector<int>& inputs = operations[i].inputs;
    const auto found = std::ranges::find(inputs, index);
    if (found == inputs.end()) continue;
    const std::string name = operand_name(signature_if_any(test.model, operations[i]), false,
                                          static_cast<int>(found - inputs.begin()));
    return operations.size() == 1 ? name
                                  : fmt::format("operation {} ({}): {}", i, operations[i].op, name);
  }
  return fmt::format("operand {}", index);
}

// "input[0, 1..2, 3] = 0.5, -1"
std::string region_text(const Case& test, const InputRegion& region) {
  const Operand& operand = test.graph().operands[region.operand];
  std::vector<std::string> axes;
  axes.reserve(region.box.size());
  for (const auto& [first, last] : region.box) {
    axes.push_back(first == last ? std::to_string(first) : fmt::format("{}..{}", first, last));
  }
  const auto shown = [&](Wide value) { return format_element(operand.type, value); };
  const std::vector<Wide>& values = region.values;
  std::string text =
      fmt::format("{}[{}] = ", input_name(test, region.operand), fmt::join(axes, ", "));
  for (size_t i = 0; i < std::min(values.size(), kMostValuesBehind); ++i) {
    text += (i == 0 ? "" : ", ") + shown(values[i]);
  }
  if (values.size() > kMostValuesBehind) {
    const auto [least, most] = std::ranges::minmax(values);
    text +=
        fmt::format(", ... ({} values from {} to {})", values.size(), shown(least), shown(most));
  }
  const std::string quantization = quantization_text(operand);
  return quantization.empty() ? text : fmt::format("{} ({})", text, quantization.substr(2));
}

void add_explanation(Json& json, const Case& test, std::span<const ErrorMap> maps,
                     const Explanation& explanation) {
  if (!explanation.behind.empty()) {
    const ErrorMap& map = maps.front();
    json["behind"]["element"] =
        bounded(fmt::format("output {} at {}", map.output, index_text(map.shape, *map.worst)));
    for (const InputRegion& region : explanation.behind) {
      json["behind"]["inputs"].push_back(region_text(test, region));
    }
  }
  const std::string& lowered = explanation.lowered;
  if (lowered.empty()) return;
  json["lowered"] = lowered.substr(0, kLongestLoweredModel) +
                    (lowered.size() > kLongestLoweredModel ? "..." : "");
}

Json map_json(const ErrorMap& map) {
  HeatMap heat = condense(map);
  // Too many axes to tell apart are given as the two that the map has.
  const auto split = std::span(map.shape).first(heat.row_axes);
  const bool flattened = heat.axes.size() != map.shape.size();
  const Extents shape =
      flattened ? Extents{element_count(split), std::ssize(map.marks) / element_count(split)}
                : map.shape;
  Json json = {{"output", map.output},
               {"shape", shape},
               {"row_axes", flattened ? 1 : heat.row_axes},
               {"rows", std::move(heat.rows)},
               {"axes", std::move(heat.axes)},
               {"first", Json::array()}};
  for (const auto& [index, expected, actual, allowed] : map.first) {
    json["first"].push_back({{"index", bounded(index)},
                             {"expected", expected},
                             {"actual", actual},
                             {"allowed", allowed}});
  }
  return json;
}

}  // namespace

std::string_view main_type_of(const TypeRow& row) {
  // Drivers have separate code for per-channel weights.
  const std::string_view per_channel = short_name(OperandType::TensorQuant8PerChannel);
  if (row.label.ends_with(per_channel)) return per_channel;
  const std::string_view first = row.label.substr(0, row.label.find('-'));
  return std::ranges::find(kTypes, first, &TypeInfo::plain_name) != kTypes.end() ? first : "";
}

std::string main_type_of(const Case& test) {
  if (test.expect == Expectation::Invalid || test.expect == Expectation::Error) return "invalid";
  const Graph& graph = test.graph();
  if (graph.operations.empty()) return "";
  return main_type_of(test.model, graph.operations[subject_position(test)]);
}

std::string main_type_of(const Model& model, const Operation& operation) {
  const std::string_view type = type_under_test(model, operation);
  return std::string(model.relaxed && type == "float32" ? "relaxed" : type);
}

std::string failure_detail(const Case& test, std::span<const ErrorMap> maps,
                           const Explanation& explanation) {
  const std::vector<Operation>& operations = test.graph().operations;
  Json json = {{"operations", Json::array()}};
  const size_t shown = std::min(operations.size(), kMostOperationsShown);
  if (shown > 0) {
    const size_t end = std::max(subject_position(test) + 1, shown);
    size_t room = kMostOperandsShown;
    for (size_t i = end - shown; i < end; ++i) {
      json["operations"].push_back(operation_json(test, operations[i], room));
    }
  }
  if (shown < operations.size()) json["more_operations"] = operations.size() - shown;
  for (const ErrorMap& map : maps.first(std::min(maps.size(), kMostMapsShown))) {
    if (!map.marks.empty()) json["maps"].push_back(map_json(map));
  }
  add_explanation(json, test, maps, explanation);
  return dump_json(json);
}

}  // namespace nnconform
