#include "formats/onnx/assembly.h"

#include <fmt/format.h>

#include "formats/onnx/schema.h"
#include "formats/text.h"
#include "model/limits.h"

namespace nnconform::onnx_format {

int Assembly::add_graph(int parent) {
  budget_.spend(sizeof(Graph) + sizeof(GraphNames) + sizeof(Nesting));
  result_.model.graphs.emplace_back();
  result_.typings.emplace_back();
  result_.names.emplace_back();
  nesting_.push_back({parent, {}});
  return static_cast<int>(nesting_.size()) - 1;
}

Value Assembly::add(int graph, Operand operand, Typing typing, std::string name) {
  std::vector<Operand>& operands = this->graph(graph).operands;
  if (std::ssize(operands) == kMaxOperandsInGraph) {
    throw FormatError(
        fmt::format("a graph has more operands than the limit of {}", kMaxOperandsInGraph));
  }
  budget_.spend(sizeof(Operand) + sizeof(OperandName) + name.size());
  operands.push_back(std::move(operand));
  result_.typings[graph].push_back(typing);
  result_.names[graph].operands.push_back({std::move(name), {}});
  return {graph, static_cast<int>(operands.size()) - 1};
}

Value Assembly::add_untyped(int graph, Lifetime lifetime, std::string name) {
  return add(graph, {.shape = std::nullopt, .lifetime = lifetime}, Typing::Missing,
             std::move(name));
}

Value Assembly::add_constant(int graph, DecodedTensor tensor, std::string name) {
  if (!tensor.value) return add_placeholder(graph, tensor_kind(tensor.data_type), std::move(name));
  auto& [type, shape, data] = *tensor.value;
  return add(graph,
             {.type = type,
              .shape = std::move(shape),
              .lifetime = Lifetime::Constant,
              .data = std::move(data)},
             Typing::Known, std::move(name));
}

Value Assembly::add_placeholder(int graph, const std::string& kind, std::string name) {
  const Value value = add(graph, {.shape = Extents{0}, .lifetime = Lifetime::Constant},
                          Typing::OutOfScope, std::move(name));
  note_out_of_scope(value, kind);
  return value;
}

Value Assembly::add_like(int graph, Value original, Lifetime lifetime) {
  const Value copy =
      add(graph,
          {.type = operand(original).type, .shape = operand(original).shape, .lifetime = lifetime},
          typing(original), label(original).name);
  for (const std::string& symbol : operand(original).symbols)
    budget_.spend(sizeof(std::string) + symbol.size());
  operand(copy).symbols = operand(original).symbols;
  return copy;
}

void Assembly::add_operation(int graph, Operation operation, OperationName name) {
  budget_.spend(sizeof(Operation) + sizeof(OperationName) + name.name.size());
  this->graph(graph).operations.push_back(std::move(operation));
  result_.names[graph].operations.push_back(std::move(name));
}

Value Assembly::add_output(int graph, Value value, std::string name, int version) {
  Value output = {graph, reach(graph, value)};
  if (operand(output).lifetime != Lifetime::Temporary) {
    const Value source = output;
    output = add_like(graph, source, Lifetime::Output);
    add_operation(
        graph,
        {.op = "Identity", .inputs = {source.index}, .outputs = {output.index}, .version = version},
        {name, true});
  }
  operand(output).lifetime = Lifetime::Output;
  label(output).name = std::move(name);
  this->graph(graph).outputs.push_back(output.index);
  return output;
}

void Assembly::declare(Value value, const ValueInfoMessage& declared) {
  Operand& known = operand(value);
  if (typing(value) == Typing::OutOfScope) return;
  // A sparse initializer may be declared as what it is in the file.
  if (!declared.other_kind.empty() && known.lifetime == Lifetime::Constant) return;
  const auto contradict = [&](std::string_view stated, std::string_view found) {
    throw InvalidOnnx(
        fmt::format("{} is declared as {}, but is {}", in_quotes(declared.name), stated, found));
  };
  if (!declared.other_kind.empty() || declared.data_type != DataType::Undefined) {
    const auto type = declared.other_kind.empty() ? tensor_type(declared.data_type) : std::nullopt;
    const std::string kind = type                          ? std::string(info(*type).plain_name)
                             : declared.other_kind.empty() ? tensor_kind(declared.data_type)
                                                           : std::string(declared.other_kind);
    if (typing(value) == Typing::Known && type != known.type)
      contradict(kind, info(known.type).plain_name);
    if (!type) return note_out_of_scope(value, kind);
    known.type = *type;
    typing(value) = Typing::Known;
  }
  if (!declared.shape) return;
  if (std::ssize(*declared.shape) > kMaxRank) {
    throw FormatError(fmt::format("the rank of {} is {}, and the limit is {}",
                                  in_quotes(declared.name), declared.shape->size(), kMaxRank));
  }
  if (!compatible(known.shape, declared.shape))
    contradict(to_string(*declared.shape), to_string(*known.shape));
  known.shape = merge(known.shape, declared.shape);
  std::vector<std::string>& symbols = known.symbols;
  symbols.resize(known.shape->size());
  for (size_t axis = 0; axis < symbols.size(); ++axis) {
    budget_.spend(sizeof(std::string) + declared.symbols[axis].size());
    if ((*known.shape)[axis] != kUnknownExtent) {
      symbols[axis].clear();
    } else if (symbols[axis].empty()) {
      symbols[axis] = declared.symbols[axis];
    }
  }
}

int Assembly::reach(int graph, Value value) {
  if (value.graph == graph) return value.index;
  const int parent = nesting_[graph].parent;
  const int outer = reach(parent, value);
  const auto [entry, is_new] = nesting_[graph].captured.try_emplace(outer);
  if (is_new) entry->second = add_like(graph, {parent, outer}, Lifetime::Input).index;
  return entry->second;
}

std::vector<int> Assembly::share_captures(int graph, const std::vector<int>& subgraphs) {
  std::set<int> all;
  for (const int subgraph : subgraphs) {
    for (const auto& [outer, inner] : nesting_[subgraph].captured) all.insert(outer);
  }
  for (const int subgraph : subgraphs) {
    for (const int outer : all)
      this->graph(subgraph).inputs.push_back(reach(subgraph, {graph, outer}));
  }
  return {all.begin(), all.end()};
}

void Assembly::note(std::string text) { result_.notes.push_back(std::move(text)); }

void Assembly::note_out_of_scope(Value value, const std::string& kind) {
  typing(value) = Typing::OutOfScope;
  if (!kinds_noted_.insert(kind).second) return;
  note(fmt::format("{} is {}. Operations on such values are not checked.",
                   in_quotes(label(value).name), kind));
}

}  // namespace nnconform::onnx_format
