#include "model/model_json.h"

#include <array>
#include <charconv>
#include <cmath>

#include "model/text_input.h"

namespace nnconform {
namespace {

constexpr std::array<std::string_view, 6> kLifetimes = {"temporary", "input",   "output",
                                                        "constant",  "omitted", "subgraph"};

float read_scale(const JsonView& json) { return static_cast<float>(json.number()); }

std::vector<int> read_indices(const JsonView& json) {
  return json.map([](const JsonView& index) { return index.saturated_int(); });
}

Operand read_operand(const JsonView& json) {
  const JsonView type_name = json.at("type");
  auto type = operand_type_named(type_name.text());
  if (!type) type = operand_type_named(canonical_name(type_name.text()));
  if (!type) {
    type_name.fail("'" + type_name.text() + "' is not an operand type, such as TENSOR_FLOAT32");
  }
  const auto shape = json.find("shape");
  Operand operand{.type = *type,
                  .shape = declared_shape(*type, shape ? read_extents(*shape) : Extents{}),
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

Operation read_operation(const JsonView& json) {
  return {canonical_name(json.at("op").text()), read_indices(json.at("inputs")),
          read_indices(json.at("outputs"))};
}

Json write_operand(const Operand& operand) {
  Json json = {{"type", info(operand.type).name},
               {"lifetime", kLifetimes[static_cast<size_t>(operand.lifetime)]}};
  if (operand.shape && !operand.shape->empty()) json["shape"] = written_extents(operand.shape);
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

Shape declared_shape(OperandType type, Extents written) {
  if (written.empty() && info(type).tensor) return std::nullopt;
  std::replace(written.begin(), written.end(), int64_t{0}, kUnknownExtent);
  return written;
}

Extents written_extents(const Shape& declared) {
  Extents extents = declared.value_or(Extents{});
  std::replace(extents.begin(), extents.end(), kUnknownExtent, int64_t{0});
  return extents;
}

Json write_element(OperandType type, double value) {
  if (!is_float(type)) return static_cast<int64_t>(value);
  std::string text = format_element(type, value);
  if (!std::isfinite(value)) return text;
  // The double nearest to the float's shortest text prints as 0.1, not as 0.10000000149011612.
  double shortest = value;
  std::from_chars(text.data(), text.data() + text.size(), shortest);
  return static_cast<float>(shortest) == static_cast<float>(value) ? shortest : value;
}

Model read_model(const JsonView& json, const ReadOperandData& read_data) {
  Model model{.relaxed = json.flag("relaxed")};
  const JsonView graphs = json.at("graphs");
  for (size_t g = 0; g < graphs.size(); ++g) {
    Graph& graph = model.graphs.emplace_back();
    const JsonView operands = graphs[g].at("operands");
    graph.operands = operands.map(read_operand);
    for (size_t i = 0; i < operands.size(); ++i) {
      read_data(operands[i], {static_cast<int>(g), static_cast<int>(i)}, graph.operands[i]);
    }
    graph.operations = graphs[g].at("operations").map(read_operation);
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
      Json json = write_operand(operand);
      write_data(operand, {static_cast<int>(graphs.size()), static_cast<int>(operands.size())},
                 json);
      operands.push_back(std::move(json));
    }
    Json operations = Json::array();
    for (const auto& [op, inputs, outputs] : graph.operations) {
      operations.push_back({{"op", op}, {"inputs", inputs}, {"outputs", outputs}});
    }
    Json json = {{"inputs", graph.inputs}, {"outputs", graph.outputs}};
    json["operands"] = std::move(operands);
    json["operations"] = std::move(operations);
    graphs.push_back(std::move(json));
  }
  Json json;
  json["graphs"] = std::move(graphs);
  if (model.relaxed) json["relaxed"] = true;
  return json;
}

}  // namespace nnconform
