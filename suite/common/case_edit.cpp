#include "suite/common/case_edit.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/quantization.h"

namespace nnconform {
namespace {

// Drops what says that the operand is captured or an attribute, before it leaves the inputs.
void forget_role(Operation& operation, int index) {
  const std::span<const int> named = operation.attribute_operands();
  operation.captures -= static_cast<int>(std::ranges::count(operation.captured(), index));
  for (auto position = std::ssize(named); position-- > 0;) {
    if (named[position] == index)
      operation.attributes.erase(operation.attributes.begin() + position);
  }
}

}  // namespace

int add_operand(Case& test, Operand operand) {
  test.graph().operands.push_back(std::move(operand));
  return static_cast<int>(test.graph().operands.size()) - 1;
}

int add_scalar(Case& test, OperandType type, double value) {
  return add_operand(
      test, {.type = type, .lifetime = Lifetime::Constant, .data = pack(type, std::array{value})});
}

void remove_operand(Case& test, int index) {
  Graph& graph = test.graph();
  const auto renumber = [&](std::vector<int>& list) {
    std::erase(list, index);
    for (int& other : list) other -= other > index ? 1 : 0;
  };
  graph.operands.erase(graph.operands.begin() + index);
  renumber(graph.inputs);
  renumber(graph.outputs);
  for (Operation& operation : graph.operations) {
    forget_role(operation, index);
    renumber(operation.inputs);
    renumber(operation.outputs);
  }
  for (auto& [other, binding] : std::exchange(test.bindings, {})) {
    if (other != index) test.bindings[other > index ? other - 1 : other] = std::move(binding);
  }
}

void make_input(Case& test, int index) {
  Operand& operand = test.graph().operands[index];
  if (operand.lifetime == Lifetime::Input) return;
  test.bindings[index].tensor = operand.lifetime == Lifetime::Omitted
                                    ? Tensor{.absent = true}
                                    : Tensor{*operand.shape, std::exchange(operand.data, {})};
  operand.lifetime = Lifetime::Input;
  test.graph().inputs.push_back(index);
}

void make_constant(Case& test, int index) {
  Operand& operand = test.graph().operands[index];
  if (operand.lifetime != Lifetime::Input) return;
  Tensor fed = std::move(test.bindings.extract(index).mapped().tensor);
  operand.lifetime = Lifetime::Constant;
  operand.shape = std::move(fed.shape);
  operand.data = std::move(fed.data);
  std::erase(test.graph().inputs, index);
}

void make_omitted(Case& test, int index) {
  test.graph().operands[index].lifetime = Lifetime::Omitted;
  test.graph().operands[index].data.clear();
  std::erase(test.graph().inputs, index);
  test.bindings.erase(index);
}

Bytes* data_of(Case& test, int index) {
  Operand& operand = test.graph().operands[index];
  if (operand.lifetime == Lifetime::Constant) return &operand.data;
  const auto bound = test.bindings.find(index);
  if (bound == test.bindings.end() || bound->second.tensor.absent) return nullptr;
  return &bound->second.tensor.data;
}

Shape actual_shape(const Case& test, int index) {
  const auto bound = test.bindings.find(index);
  if (bound == test.bindings.end() || bound->second.tensor.absent) {
    return test.graph().operands[index].shape;
  }
  return bound->second.tensor.shape;
}

int count_reads(const Graph& graph, int index) {
  int reads = 0;
  for (const Operation& operation : graph.operations) {
    reads += static_cast<int>(std::count(operation.inputs.begin(), operation.inputs.end(), index));
  }
  return reads;
}

bool is_attribute(const Graph& graph, int index) {
  return std::ranges::any_of(graph.operations, [&](const Operation& operation) {
    return std::ranges::count(operation.attribute_operands(), index) > 0;
  });
}

void take_away(Case& test, int index) {
  if (is_attribute(test.graph(), index)) return remove_operand(test, index);
  make_omitted(test, index);
}

Bytes encode_for(const Slot& slot, const Operand& operand, const Extents& shape,
                 std::vector<Wide> values) {
  if (!is_text(operand.type)) return encode(operand, shape, std::move(values));
  if (slot.choices.empty()) {
    const std::string text(values.begin(), values.end());
    return pack_strings(std::vector<std::string_view>{text});
  }
  std::vector<std::string_view> strings;
  for (const Wide place : values) {
    const bool legal = place >= 0 && place < slot.choices.size();
    strings.push_back(legal ? slot.choices[static_cast<size_t>(place)] : "no_such_value");
  }
  return pack_strings(strings);
}

std::optional<size_t> output_to_shorten(const Case& test) {
  const Graph& graph = test.graph();
  for (size_t position = 0; position < graph.outputs.size(); ++position) {
    const int index = graph.outputs[position];
    const Operand& operand = graph.operands[index];
    if (!fully_known(operand.shape) &&
        byte_size(operand.type, test.bindings.at(index).tensor.shape) > 1) {
      return position;
    }
  }
  return std::nullopt;
}

bool uses_op(const Graph& graph, std::string_view op) {
  return std::any_of(graph.operations.begin(), graph.operations.end(),
                     [&](const Operation& each) { return each.op == op; });
}

bool uses_op(const Model& model, std::string_view op) {
  return std::any_of(model.graphs.begin(), model.graphs.end(),
                     [&](const Graph& graph) { return uses_op(graph, op); });
}

bool has_subgraph(const Graph& graph, const Operation& operation) {
  return std::ranges::any_of(operation.inputs, [&](int index) {
    return graph.operands[index].lifetime == Lifetime::Subgraph;
  });
}

Case case_of_operation(const Frame& frame) {
  const Scope& scope = frame.scope();
  const Model& whole = scope.model;
  Case test{.model = {{Graph{.operations = {*frame.signature().operation}}},
                      whole.relaxed,
                      whole.op_set,
                      whole.float32_as}};
  if (has_subgraph(scope.graph(), *frame.signature().operation)) {
    test.model.graphs.insert(test.model.graphs.end(), whole.graphs.begin() + 1, whole.graphs.end());
  }
  Operation& operation = test.graph().operations.front();
  const auto attributes = operation.inputs.end() - std::ssize(operation.attributes);
  for (auto index = operation.inputs.begin(); index != operation.inputs.end(); ++index) {
    const expr::Facts& facts = scope.facts[*index];
    *index = add_operand(test, scope.graph().operands[*index]);
    Operand& copied = test.graph().operands.back();
    if (copied.lifetime == Lifetime::Subgraph || index >= attributes) continue;
    copied.lifetime = facts.data ? Lifetime::Input : Lifetime::Omitted;
    if (!facts.data) continue;
    copied.data.clear();
    test.graph().inputs.push_back(*index);
    test.bindings[*index].tensor = {*facts.shape, Bytes(facts.data->begin(), facts.data->end())};
  }
  for (int& index : operation.outputs) {
    index = add_operand(test, scope.graph().operands[index]);
    Operand& copied = test.graph().operands.back();
    copied.lifetime = Lifetime::Output;
    if (info(copied.type).tensor) copied.shape.reset();
    test.graph().outputs.push_back(index);
  }
  return test;
}

Scope scope_of(const Case& test) {
  Scope scope(test.model, 0);
  for (const int index : test.graph().inputs) scope.feed(index, test.bindings.at(index).tensor);
  return scope;
}

}  // namespace nnconform
