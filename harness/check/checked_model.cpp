#include "harness/check/checked_model.h"

#include <algorithm>
#include <set>

#include "formats/text.h"
#include "harness/model_files/model_file.h"
#include "suite/cases/model_diagnostics.h"
#include "validator/infer_types.h"
#include "validator/partial_validation.h"

namespace nnconform {

CheckedModel::CheckedModel(NamedModel file, std::vector<Shape> shapes)
    : file_(std::move(file)),
      declared_(std::move(shapes)),
      seen_(declared_),
      writers_(declared_.size(), -1),
      readers_(declared_.size()) {
  for (const Operand& operand : graph().operands)
    fixed_.push_back(operand.lifetime != Lifetime::Input);
  for (int node = 0; node < std::ssize(graph().operations); ++node) {
    const Operation& operation = graph().operations[node];
    for (const int index : operation.inputs) readers_[index].push_back(node);
    const bool fixed = std::ranges::all_of(operation.inputs, [&](int i) { return is_fixed(i); });
    for (const int index : operation.outputs) {
      writers_[index] = node;
      fixed_[index] = fixed;
    }
  }
  find_unchecked();
  find_order();
}

std::string CheckedModel::node_name(int node) const {
  const OperationName& own = names().operations[node];
  for (const int index : graph().operations[node].outputs) {
    if (!own.inserted && !operand_name(index).empty()) return operand_name(index);
  }
  return own.name;
}

std::string CheckedModel::node_text(int node) const {
  return in_quotes(node_name(node)) + " (" + graph().operations[node].op + ")";
}

bool CheckedModel::is_plain(int node) const {
  const Operation& operation = graph().operations[node];
  const auto is_typed = [&](int index) { return file_.typings.front()[index] == Typing::Known; };
  return why_unchecked(node).empty() && std::ranges::all_of(operation.outputs, is_typed) &&
         std::ranges::none_of(operation.inputs, [&](int index) { return is_hidden(index); });
}

Nodes CheckedModel::with_hidden_sources(Nodes nodes) const {
  std::set<int> all(nodes.begin(), nodes.end());
  while (!nodes.empty()) {
    const Operation& operation = graph().operations[nodes.back()];
    nodes.pop_back();
    for (const int index : operation.inputs) {
      if (is_hidden(index) && writer(index) >= 0 && all.insert(writer(index)).second) {
        nodes.push_back(writer(index));
      }
    }
  }
  return {all.begin(), all.end()};
}

std::vector<int> CheckedModel::visible_outputs(int node) const {
  std::vector<int> outputs = graph().operations[node].outputs;
  std::erase_if(outputs, [&](int index) {
    const bool unwanted = operand_name(index).empty() && readers(index).empty() &&
                          graph().operands[index].lifetime != Lifetime::Output;
    return unwanted || file_.typings.front()[index] != Typing::Known;
  });
  return outputs;
}

std::vector<int> CheckedModel::untyped_outputs(int node) const {
  std::vector<int> outputs = graph().operations[node].outputs;
  std::erase_if(outputs, [&](int i) { return file_.typings.front()[i] != Typing::Missing; });
  return outputs;
}

void CheckedModel::try_type(std::span<const int> indices, OperandType type) {
  for (const int index : indices) {
    file_.model.graphs.front().operands[index].type = type;
    file_.typings.front()[index] = Typing::Known;
  }
}

void CheckedModel::settle_types(std::span<const int> indices, Typing typing) {
  for (const int index : indices) file_.typings.front()[index] = typing;
  if (typing != Typing::Missing) find_unchecked();
}

int64_t CheckedModel::bytes_of(int node) const {
  const Operation& operation = graph().operations[node];
  int64_t bytes = 0;
  for (const int index : operation.inputs) bytes += std::ssize(graph().operands[index].data);
  for (const int index : operation.outputs) {
    bytes += byte_size(graph().operands[index].type, seen_[index].value_or(Extents()));
  }
  return bytes;
}

void CheckedModel::find_unchecked() {
  why_unchecked_.assign(graph().operations.size(), "");
  std::vector<std::string> in_graph(model().graphs.size());
  for (const UncheckedOperation& each : infer_types(file_.model, file_.typings)) {
    std::string& why = each.graph == 0 ? why_unchecked_[each.operation] : in_graph[each.graph];
    if (why.empty()) why = nnconform::why_unchecked(model(), each);
  }
  // A file's graphs come after the one that holds them.
  for (size_t outer = in_graph.size() - 1; outer > 0; --outer) {
    for (const Operand& operand : model().graphs[outer].operands) {
      if (operand.graph > 0 && in_graph[outer].empty()) in_graph[outer] = in_graph[operand.graph];
    }
  }
  for (int index = 0; graph().has_operand(index); ++index) {
    const int inner = graph().operands[index].graph;
    if (inner <= 0 || in_graph[inner].empty()) continue;
    for (const int node : readers(index)) why_unchecked_[node] = "inside it, " + in_graph[inner];
  }
}

// Depth first, and down the longest path first, so that weights are made just before their use.
void CheckedModel::find_order() {
  const auto count = static_cast<int>(graph().operations.size());
  std::vector<int> depths(count);
  std::vector<Nodes> feeders(count);
  for (int node = 0; node < count; ++node) {
    for (const int index : graph().operations[node].inputs) {
      if (writer(index) < 0) continue;
      feeders[node].push_back(writer(index));
      if (!is_fixed(index)) depths[node] = std::max(depths[node], depths[writer(index)] + 1);
    }
    std::ranges::stable_sort(feeders[node], {}, [&](int feeder) { return depths[feeder]; });
  }
  Nodes waiting;
  for (int node = count - 1; node >= 0; --node) waiting.push_back(node);
  for (const int index : graph().outputs) {
    if (writer(index) >= 0) waiting.push_back(writer(index));
  }
  std::vector<bool> placed(count);
  while (!waiting.empty()) {
    const int node = waiting.back();
    if (feeders[node].empty()) {
      waiting.pop_back();
      if (!placed[node]) order_.push_back(node);
      placed[node] = true;
    } else {
      waiting.push_back(feeders[node].back());
      feeders[node].pop_back();
    }
  }
}

CheckedModel load_checked_model(const std::string& path,
                                const std::map<std::string, int64_t>& extents, Element precision) {
  NamedModel file = read_model_file(path, extents);
  PartialValidation validation =
      validate_all_but(file.model, infer_types(file.model, file.typings));
  if (has_error(validation.diagnostics)) {
    std::string text = "the model is invalid, so no answer is the right one";
    for (const NodeDiagnostic& found : diagnose_model(std::move(file)).found) {
      text += "\n" + to_string(found.diagnostic);
    }
    throw FormatError(text);
  }
  file.model.float32_as = precision;
  return {std::move(file), std::move(validation.shapes.front())};
}

}  // namespace nnconform
