#include "harness/check/piece.h"

#include <algorithm>
#include <map>

#include "model/limits.h"
#include "validator/signature.h"

namespace nnconform {
namespace {

class Cutter {
 public:
  Cutter(const CheckedModel& model, const Nodes& nodes, Sizes sizes)
      : model_(model),
        graph_(model.graph()),
        nodes_(model.with_hidden_sources(nodes)),
        sizes_(sizes) {
    const Model& whole = model.model();
    test_.model = {{Graph()}, whole.relaxed, whole.op_set, whole.float32_as};
  }

  std::optional<Piece> cut(const Lookup& values, Exposed exposed) && {
    std::vector<int> outputs = exposed == Exposed::Edges ? edges() : std::vector<int>();
    if (outputs.empty()) outputs = all_outputs();
    if (outputs.empty() || !add_inputs(values)) return std::nullopt;
    for (const int node : nodes_) {
      Operation operation = graph_.operations[node];
      for (int& index : operation.inputs) index = place_of(index);
      for (int& index : operation.outputs) index = place_of(index);
      test_.graph().operations.push_back(std::move(operation));
    }
    for (const int index : outputs) expose(index);
    keep_symbols_true();
    copy_subgraphs();
    return Piece{std::move(test_), std::move(outputs)};
  }

 private:
  bool is_inside(int node) const { return std::ranges::binary_search(nodes_, node); }

  std::vector<int> all_outputs() const {
    std::vector<int> outputs;
    for (const int node : nodes_)
      std::ranges::copy(model_.visible_outputs(node), std::back_inserter(outputs));
    return outputs;
  }

  std::vector<int> edges() const {
    std::vector<int> outputs = graph_.outputs;
    std::erase_if(outputs,
                  [&](int i) { return !is_inside(model_.writer(i)) || model_.is_hidden(i); });
    for (const int index : all_outputs()) {
      if (graph_.operands[index].lifetime != Lifetime::Output &&
          !std::ranges::all_of(model_.readers(index), [&](int node) { return is_inside(node); })) {
        outputs.push_back(index);
      }
    }
    return outputs;
  }

  bool decides_a_shape(int index, const Tensor& value) const {
    const OperandType type = graph_.operands[index].type;
    if (sizes_ != Sizes::Fixed || model_.writer(index) < 0 ||
        element_count(value.shape) > kMaxRank) {
      return false;
    }
    bool decides = is_integer(type) && info(type).bytes >= 4;
    for (const int node : model_.readers(index)) {
      if (!model_.why_unchecked(node).empty()) continue;
      const Signature signature = signature_of(model_.model(), graph_, graph_.operations[node]);
      signature.for_each_operand([&](int slot, int operand) {
        const Slot& spec = signature.table->slots[slot];
        decides = decides || (operand == index && spec.constant && spec.constrained);
      });
    }
    return decides;
  }

  bool add_inputs(const Lookup& values) {
    std::map<int, Tensor> read;
    for (const int node : nodes_) {
      for (const int index : graph_.operations[node].inputs) {
        const int writer = model_.writer(index);
        const bool from_outside =
            writer < 0 ? graph_.operands[index].lifetime == Lifetime::Input : !is_inside(writer);
        if (!from_outside || read.contains(index)) continue;
        auto value = values(index);
        if (!value) return false;
        read[index] = std::move(*value);
      }
    }
    // With constants alone, an engine would compute it while it compiles.
    const bool has_data = std::ranges::any_of(read, [&](const auto& each) {
      return !model_.is_fixed(each.first) && !decides_a_shape(each.first, each.second);
    });
    for (auto& [index, value] : read) {
      const bool fixed =
          model_.is_fixed(index) && (has_data || test_.model.op_set->allows_bare_graphs);
      add_input(index, std::move(value), fixed || (has_data && decides_a_shape(index, value)));
    }
    return true;
  }

  void add_input(int index, Tensor&& value, bool as_constant) {
    const int place = place_of(index);
    Operand& operand = test_.graph().operands[place];
    if (value.absent) {
      operand.lifetime = Lifetime::Omitted;
    } else if (as_constant) {
      operand.lifetime = Lifetime::Constant;
      operand.shape = std::move(value.shape);
      operand.data = std::move(value.data);
    } else {
      operand.lifetime = Lifetime::Input;
      operand.shape = sizes_ == Sizes::Fixed
                          ? declared_shape(*test_.model.op_set, operand.type, value.shape)
                          : open_shape(index, value.shape);
      test_.graph().inputs.push_back(place);
      test_.bindings[place].tensor = std::move(value);
    }
  }

  // An ONNX file must state the ranks of its inputs and outputs.
  Shape open_shape(int index, const Shape& actual) const {
    const Shape& declared = model_.declared_shape(index);
    return declared || !actual ? declared : Extents(actual->size(), kUnknownExtent);
  }

  int place_of(int index) {
    const auto [found, fresh] = places_.try_emplace(index, test_.graph().operands.size());
    if (!fresh) return found->second;
    Operand& operand = test_.graph().operands.emplace_back(graph_.operands[index]);
    if (operand.lifetime == Lifetime::Output) operand.lifetime = Lifetime::Temporary;
    // Its type is a placeholder, and a value of no shape is not declared.
    if (model_.is_hidden(index) && operand.lifetime == Lifetime::Temporary) operand.shape.reset();
    return found->second;
  }

  void expose(int index) {
    const int place = places_.at(index);
    Operand& operand = test_.graph().operands[place];
    operand.lifetime = Lifetime::Output;
    operand.shape = open_shape(index, model_.seen_shape(index));
    test_.graph().outputs.push_back(place);
    Extents shape = model_.seen_shape(index).value_or(Extents());
    std::ranges::replace(shape, kUnknownExtent, 1);
    test_.bindings[place] = {.tensor = {std::move(shape)}, .ignored = true};
  }

  // A name says that extents are equal, so an engine may refuse values in which they are not.
  void keep_symbols_true() {
    Graph& graph = test_.graph();
    std::map<std::string, int64_t> extents;
    for (const std::vector<int>* places : {&graph.inputs, &graph.outputs}) {
      for (const int place : *places) {
        std::vector<std::string>& symbols = graph.operands[place].symbols;
        const Extents& shape = test_.bindings.at(place).tensor.shape;
        if (sizes_ == Sizes::Fixed || symbols.size() != shape.size()) symbols.clear();
        for (size_t axis = 0; axis < symbols.size(); ++axis) {
          const int64_t first = extents.try_emplace(symbols[axis], shape[axis]).first->second;
          if (first != shape[axis] && !symbols[axis].empty())
            symbols[axis] += "_" + std::to_string(shape[axis]);
        }
      }
    }
  }

  void copy_subgraphs() {
    std::vector<Graph>& graphs = test_.model.graphs;
    std::map<int, int> copies;
    for (size_t holder = 0; holder < graphs.size(); ++holder) {
      for (int index = 0; graphs[holder].has_operand(index); ++index) {
        const int original = graphs[holder].operands[index].graph;
        if (original <= 0) continue;
        const auto [copy, fresh] = copies.try_emplace(original, graphs.size());
        graphs[holder].operands[index].graph = copy->second;
        if (fresh) graphs.push_back(model_.model().graphs[original]);
      }
    }
  }

  const CheckedModel& model_;
  const Graph& graph_;
  const Nodes nodes_;  // In the file's order.
  Sizes sizes_;
  Case test_;
  std::map<int, int> places_;  // From the model's operands to the case's.
};

}  // namespace

std::optional<Piece> cut(const CheckedModel& model, const Nodes& nodes, const Lookup& values,
                         Exposed exposed, Sizes sizes) {
  return Cutter(model, nodes, sizes).cut(values, exposed);
}

}  // namespace nnconform
