#include "harness/suite/mutations.h"

#include <algorithm>
#include <array>

#include "harness/case_edit.h"
#include "model/layout.h"
#include "model/model_json.h"
#include "model/quantization.h"

namespace nnconform {
namespace {

using Kind = Check::Kind;

constexpr int kMostExtraOperands = 3;

Operation& operation_of(Case& test) { return test.graph().operations.front(); }

void set_shape(Case& test, int index, const Extents& shape) {
  // Only an input can be empty.
  if (element_count(shape) == 0 && !test.bindings.contains(index)) make_input(test, index);
  Operand& operand = test.graph().operands[index];
  operand.shape = declared_shape(operand.type, shape);
  if (auto& channels = operand.channel_quant; channels && channels->dim < std::ssize(shape)) {
    channels->scales.resize(shape[channels->dim], channels->scales.front());
  }
  if (test.bindings.contains(index)) test.bindings.at(index).tensor.shape = shape;
  if (Bytes* data = data_of(test, index)) {
    const Bytes old = *data;
    data->resize(byte_size(operand.type, shape));
    for (size_t i = old.size(); !old.empty() && i < data->size(); ++i) {
      (*data)[i] = old[i % old.size()];
    }
  }
}

void set_type(Case& test, int index, OperandType type) {
  const Extents shape = info(type).tensor ? *actual_shape(test, index) : Extents{};
  if (type == OperandType::Subgraph) make_omitted(test, index);
  Operand& operand = test.graph().operands[index];
  const Lifetime lifetime = type == OperandType::Subgraph            ? Lifetime::Subgraph
                            : operand.lifetime == Lifetime::Subgraph ? Lifetime::Constant
                                                                     : operand.lifetime;
  operand = {
      .type = type, .lifetime = lifetime, .scale = is_scaled(type) ? 1.0F : 0.0F, .graph = 1};
  if (Bytes* data = data_of(test, index)) data->clear();
  set_shape(test, index, shape);
}

// Repeats the operand at `position` of the operation's inputs or outputs.
void repeat_operand(Case& test, std::vector<int>& list, int position) {
  Graph& graph = test.graph();
  const int original = list[position];
  const int copy = add_operand(test, graph.operands[original]);
  list.insert(list.begin() + position + 1, copy);
  if (!test.bindings.contains(original)) return;
  test.bindings[copy] = test.bindings.at(original);
  (graph.operands[copy].lifetime == Lifetime::Input ? graph.inputs : graph.outputs).push_back(copy);
}

// Grows or shrinks a run of operands at its end.
void set_count(Case& test, bool outputs, Positions run, int count) {
  std::vector<int>& list = outputs ? operation_of(test).outputs : operation_of(test).inputs;
  for (; run.count < count; ++run.count) repeat_operand(test, list, run.first + run.count - 1);
  for (; run.count > count; --run.count) remove_operand(test, list[run.first + run.count - 1]);
}

class Mutator {
 public:
  explicit Mutator(const Case& example)
      : example_(example),
        scope_(scope_of(example)),
        frame_(scope_, signature_of(example.graph(), example.graph().operations.front())) {}

  std::vector<Case> mutate(const Check& check) && {
    const Operation& operation = *frame_.signature().operation;
    if (check.kind == Kind::InputCount) change_count(false, operation.inputs.size());
    if (check.kind == Kind::OutputCount) change_count(true, operation.outputs.size());
    if (check.kind == Kind::Rule) {
      apply_edits(check.violate);
    } else if (check.slot != kNoSlot && !frame_.signature().operands(check.slot).empty()) {
      change_operand(check);
    }
    return std::move(candidates_);
  }

 private:
  Case& add() { return candidates_.emplace_back(example_); }

  void change_count(bool outputs, size_t size) {
    const auto count = static_cast<int>(size);
    for (int other = count + 1; other <= count + kMostExtraOperands; ++other) {
      set_count(add(), outputs, {0, count}, other);
    }
    for (int other = count - 1; other >= 0; --other) set_count(add(), outputs, {0, count}, other);
  }

  void change_operand(const Check& check) {
    // The last of a variadic run, since the first may be what the others are measured by.
    const int index = frame_.signature().operands(check.slot).back();
    if (check.kind == Kind::Type) return change_type(check.slot, index);
    const Operand& operand = example_.graph().operands[index];
    if (operand.lifetime == Lifetime::Omitted) return;
    switch (check.kind) {
      case Kind::Required: return make_omitted(add(), index);
      case Kind::Rank: return change_rank(frame_.table().slots[check.slot], index);
      case Kind::Scale:
        add().graph().operands[index].scale = operand.scale > 0 ? operand.scale * 2 : 1;
        return;
      case Kind::ZeroPoint:
        add().graph().operands[index].zero_point += operand.zero_point > 0 ? -1 : 1;
        return;
      default: return change_extents(check.kind == Kind::Empty, index);
    }
  }

  void change_type(int slot, int index) {
    constexpr std::array kStrangers = {OperandType::TensorQuant16Symm, OperandType::TensorBool,
                                       OperandType::TensorFloat32, OperandType::Uint32,
                                       OperandType::Subgraph};
    const OpTable& table = frame_.table();
    const bool tensor = info(example_.graph().operands[index].type).tensor;
    for (const OperandType type : kStrangers) {
      const bool legal = std::any_of(table.rows.begin(), table.rows.end(), [&](const TypeRow& row) {
        return accepts(row.columns[table.slots[slot].column], type);
      });
      if (!legal && (tensor || !info(type).tensor)) return set_type(add(), index, type);
    }
  }

  void change_rank(const Slot& slot, int index) {
    for (const int64_t rank : {int64_t{slot.max_rank} + 1, int64_t{slot.min_rank} - 1}) {
      if (rank < 1 || rank > kAnyRank) continue;
      Extents shape = *actual_shape(example_, index);
      shape.resize(rank, 1);
      set_shape(add(), index, shape);
    }
  }

  void change_extents(bool to_empty, int index) {
    const Extents shape = *actual_shape(example_, index);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      Extents changed = shape;
      changed[axis] = to_empty ? 0 : shape[axis] + 1;
      set_shape(add(), index, changed);
    }
    if (to_empty) return;
    Extents longer = shape;
    longer.push_back(1);
    set_shape(add(), index, longer);
  }

  // Every edit is worked out from the unchanged example.
  void apply_edits(std::span<const Edit> edits) {
    Case test = example_;
    for (const Edit& edit : edits) {
      const expr::Numbers value = edit.value(frame_);
      const Positions run = frame_.signature().positions[edit.slot];
      if (!value || run.count == 0 || !apply(test, edit, run, *value)) return;
    }
    candidates_.push_back(std::move(test));
  }

  bool apply(Case& test, const Edit& edit, Positions run, std::vector<double> value) const {
    using Target = Edit::Target;
    const bool output = frame_.table().slots[edit.slot].output;
    const int index = frame_.signature().operands(edit.slot).back();
    const bool nchw = is_true(frame_.operand(edit.slot).nchw) && value.size() == 4;
    if (nchw) value = axes_to_nchw(value);
    Operand& operand = test.graph().operands[index];
    switch (edit.target) {
      case Target::Scale: operand.scale = static_cast<float>(value.front()); break;
      case Target::ZeroPoint: operand.zero_point = static_cast<int32_t>(value.front()); break;
      case Target::Graph: operand.graph = static_cast<int>(value.front()); break;
      case Target::Present: make_omitted(test, index); break;
      case Target::Count:
        set_count(test, output, run, std::max(0, static_cast<int>(value[0])));
        break;
      case Target::Shape: return reshape(test, index, Extents(value.begin(), value.end()));
      case Target::ChannelDim: return move_channels(test, index, static_cast<int>(value.front()));
      case Target::Value: return set_values(test, index, std::move(value));
    }
    return true;
  }

  static bool reshape(Case& test, int index, const Extents& shape) {
    if (std::any_of(shape.begin(), shape.end(), [](int64_t n) { return n < 0; })) return false;
    set_shape(test, index, shape);
    return true;
  }

  static bool move_channels(Case& test, int index, int dim) {
    auto& channels = test.graph().operands[index].channel_quant;
    if (!channels || dim < 0) return false;
    channels->dim = dim;
    set_shape(test, index, *actual_shape(test, index));
    return true;
  }

  // A list of another length makes the operand a vector of that length.
  static bool set_values(Case& test, int index, std::vector<double> values) {
    if (data_of(test, index) == nullptr) return false;
    if (element_count(*actual_shape(test, index)) != std::ssize(values)) {
      set_shape(test, index, {std::ssize(values)});
    }
    *data_of(test, index) =
        encode(test.graph().operands[index], *actual_shape(test, index), std::move(values));
    return true;
  }

  const Case& example_;
  Scope scope_;
  Frame frame_;
  std::vector<Case> candidates_;
};

}  // namespace

std::vector<Case> mutations(const Case& example, const Check& check) {
  std::vector<Case> candidates = Mutator(example).mutate(check);
  for (Case& test : candidates) {
    // NNAPI refuses a graph with no input, and would then never look at the rule.
    if (test.graph().inputs.empty()) make_input(test, add_scalar(test, OperandType::Int32, 0));
  }
  return candidates;
}

}  // namespace nnconform
