#include "formats/json/model_json.h"

#include <array>
#include <cmath>

#include "formats/json/text_input.h"
#include "model/decimal.h"

namespace nnconform {
namespace {

constexpr std::array<std::string_view, 6> kLifetimes = {"temporary", "input",   "output",
                                                        "constant",  "omitted", "subgraph"};

float read_scale(const JsonView& json) { return static_cast<float>(json.number()); }

std::vector<int> read_indices(const JsonView& json) {
  return json.map([](const JsonView& index) { return index.saturated_int(); });
}

OperandType read_type(const JsonView& json, const OpSet& set) {
  auto type = operand_type_named(json.text(), set);
  if (!type) type = operand_type_named(canonical_name(json.text()), set);
  if (type) return *type;
  json.fail("'" + json.text() + "' is not an operand type, such as " +
            std::string(set.type_name(OperandType::TensorFloat32)));
}

Shape read_shape(const std::optional<JsonView>& json, const OpSet& set, OperandType type) {
  if (set.zero_is_unknown) return declared_shape(set, type, json ? read_extents(*json) : Extents{});
  if (!json) return info(type).tensor ? Shape() : Extents{};
  return json->map(
      [](const JsonView& extent) { return extent.integer(kUnknownExtent, UINT32_MAX); });
}

Operand read_operand(const JsonView& json, const OpSet& set) {
  const OperandType type = read_type(json.at("type"), set);
  Operand operand{.type = type,
                  .shape = read_shape(json.find("shape"), set, type),
                  .lifetime = json.at("lifetime").choice<Lifetime>(kLifetimes)};
  if (const auto scale = json.find("scale")) operand.scale = read_scale(*scale);
  if (const auto zero = json.find("zero_point")) operand.zero_point = zero->saturated_int();
  if (const auto channels = json.find("channel_quant")) {
    channels->allow_keys({"dim", "scales"});
    operand.channel_quant = {channels->at("dim").saturated_int(),
                             channels->at("scales").map(read_scale)};
  }
  if (operand.lifetime == Lifetime::Subgraph) {
    const JsonView data = json.at("data");
    if (data.size() != 1) data.fail("must hold one index into 'graphs'");
    operand.graph = data[0].saturated_int();
  }
  return operand;
}

Operation read_operation(const JsonView& json, const OpSet& set) {
  const std::string& name = json.at("op").text();
  const std::string domain = json.optional_text("domain");
  Operation operation{.op = set.exact_names || !domain.empty() ? name : canonical_name(name),
                      .inputs = read_indices(json.at("inputs")),
                      .outputs = read_indices(json.at("outputs")),
                      .domain = domain};
  if (const auto captures = json.find("captures")) {
    for (const int index : read_indices(*captures)) operation.inputs.push_back(index);
    operation.captures = static_cast<int>(captures->size());
  }
  if (const auto attributes = json.find("attributes")) {
    for (const std::string_view key : attributes->keys()) {
      operation.inputs.push_back(attributes->at(key).saturated_int());
      operation.attributes.emplace_back(key);
    }
  }
  if (const auto version = json.find("version")) {
    operation.version = static_cast<int>(version->integer(1, INT32_MAX));
  }
  return operation;
}

Json write_operation(const Operation& operation) {
  const auto listed = [](std::span<const int> all) { return std::vector(all.begin(), all.end()); };
  Json json = {{"op", operation.op},
               {"inputs", listed(operation.positional())},
               {"outputs", operation.outputs}};
  if (operation.captures > 0) json["captures"] = listed(operation.captured());
  for (size_t i = 0; i < operation.attributes.size(); ++i) {
    json["attributes"][operation.attributes[i]] = operation.attribute_operands()[i];
  }
  if (operation.version != 0) json["version"] = operation.version;
  if (!operation.domain.empty()) json["domain"] = operation.domain;
  return json;
}

Json write_operand(const Operand& operand, const OpSet& set) {
  Json json = {{"type", set.type_name(operand.type)},
               {"lifetime", kLifetimes[static_cast<size_t>(operand.lifetime)]}};
  if (operand.shape &&
      (!operand.shape->empty() || (info(operand.type).tensor && !set.zero_is_unknown))) {
    json["shape"] = set.zero_is_unknown ? written_extents(operand.shape) : *operand.shape;
  }
  if (operand.scale != 0) json["scale"] = write_element(OperandType::Float32, operand.scale);
  if (operand.zero_point != 0) json["zero_point"] = operand.zero_point;
  if (operand.channel_quant) {
    Json scales = Json::array();
    for (const float scale : operand.channel_quant->scales) {
      scales.push_back(write_element(OperandType::Float32, scale));
    }
    json["channel_quant"] = {{"dim", operand.channel_quant->dim}, {"scales", std::move(scales)}};
  }
  if (operand.lifetime == Lifetime::Subgraph) json["data"] = Json::array({operand.graph});
  return json;
}

}  // namespace

Extents read_extents(const JsonView& json) {
  return json.map([](const JsonView& extent) { return extent.integer(0, UINT32_MAX); });
}

const OpSet& read_op_set(const JsonView& json) {
  const auto name = json.find("opset");
  if (!name) return kNnapi;
  std::vector<std::string_view> names;
  for (const OpSet* set : all_op_sets()) names.push_back(set->name);
  return *all_op_sets()[name->choice<size_t>(names)];
}

Extents written_extents(const Shape& declared) {
  Extents extents = declared.value_or(Extents{});
  std::replace(extents.begin(), extents.end(), kUnknownExtent, int64_t{0});
  return extents;
}

Json write_element(OperandType type, Wide exact) {
  if (!is_float(type)) {
    return exact < 0 ? Json(static_cast<int64_t>(exact)) : Json(static_cast<uint64_t>(exact));
  }
  const auto value = static_cast<double>(exact);
  std::string text = format_element(type, value);
  if (!std::isfinite(value)) return text;
  // The double nearest to the float's shortest text prints as 0.1, not as 0.10000000149011612.
  const double shortest = parse_decimal(text).value_or(value);
  return static_cast<float>(shortest) == static_cast<float>(value) ? shortest : value;
}

Model read_model(const JsonView& json, const ReadOperandData& read_data) {
  const OpSet& set = read_op_set(json);
  Model model{.relaxed = json.flag("relaxed"), .op_set = &set};
  if (model.relaxed && !set.has_relaxed_models) {
    json.at("relaxed").fail(std::string(set.title) + " has no relaxed models");
  }
  const JsonView graphs = json.at("graphs");
  for (size_t g = 0; g < graphs.size(); ++g) {
    Graph& graph = model.graphs.emplace_back();
    const JsonView operands = graphs[g].at("operands");
    graph.operands = operands.map([&](const JsonView& item) { return read_operand(item, set); });
    for (size_t i = 0; i < operands.size(); ++i) {
      read_data(operands[i], {static_cast<int>(g), static_cast<int>(i)}, graph.operands[i]);
    }
    graph.operations = graphs[g].at("operations").map([&](const JsonView& item) {
      return read_operation(item, set);
    });
    graph.inputs = read_indices(graphs[g].at("inputs"));
    graph.outputs = read_indices(graphs[g].at("outputs"));
  }
  return model;
}

Json write_model(const Model& model, const WriteOperandData& write_data) {
  Json graphs = Json::array();
  for (const Graph& graph : model.graphs) {
    Json operands = Json::array();
    for (const Operand& operand : graph.operands) {
      Json json = write_operand(operand, *model.op_set);
      write_data(operand, {static_cast<int>(graphs.size()), static_cast<int>(operands.size())},
                 json);
      operands.push_back(std::move(json));
    }
    Json operations = Json::array();
    for (const Operation& each : graph.operations) operations.push_back(write_operation(each));
    Json json = {{"inputs", graph.inputs}, {"outputs", graph.outputs}};
    json["operands"] = std::move(operands);
    json["operations"] = std::move(operations);
    graphs.push_back(std::move(json));
  }
  Json json;
  json["graphs"] = std::move(graphs);
  if (model.relaxed) json["relaxed"] = true;
  if (model.op_set != &kNnapi) json["opset"] = model.op_set->name;
  return json;
}

}  // namespace nnconform
