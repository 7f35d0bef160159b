#include "suite/cases/mutations.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "model/layout.h"
#include "suite/common/case_edit.h"

namespace nnconform {
namespace {

using Kind = Check::Kind;

constexpr int kMostExtraOperands = 3;

Operation& operation_of(Case& test) { return test.graph().operations.front(); }

void set_shape(Case& test, int index, const Extents& shape) {
  Operand& operand = test.graph().operands[index];
  const Shape declared = declared_shape(*test.model.op_set, operand.type, shape);
  // What cannot be declared can still be fed.
  if (element_count(shape) == 0 && declared != shape && !test.bindings.contains(index))
    make_input(test, index);
  operand.shape = declared;
  if (is_text(operand.type)) {
    std::vector<std::string_view> strings = unpack_strings(operand.data);
    strings.resize(element_count(shape), strings.empty() ? "" : strings.front());
    operand.data = pack_strings(strings);
    return;
  }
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

// For an operation that has no input to repeat.
void add_first_input(Case& test) {
  const OperandType type = OperandType::TensorFloat32;
  Operand zero = {type, Extents{1}, Lifetime::Constant};
  zero.data.resize(info(type).bytes);
  const int index = add_operand(test, zero);
  operation_of(test).inputs.insert(operation_of(test).inputs.begin(), index);
}

// Grows or shrinks a run of operands at its end.
void set_count(Case& test, bool outputs, Positions run, int count) {
  std::vector<int>& list = outputs ? operation_of(test).outputs : operation_of(test).inputs;
  for (; run.count < count; ++run.count) repeat_operand(test, list, run.first + run.count - 1);
  for (; run.count > count; --run.count) remove_operand(test, list[run.first + run.count - 1]);
}

using Values = std::vector<Wide>;

// Lists that are off from the `legal` one in the other direction than `broken` is, nearest first.
std::vector<Values> mirror_images(const Values& legal, const Values& broken) {
  if (legal.size() != broken.size()) {
    if (legal.empty()) return {};
    Values resized = legal;
    resized.resize(legal.size() + (broken.size() < legal.size() ? 1 : -1), legal.back());
    return {resized};
  }
  std::map<Wide, Values> by_distance;
  for (size_t way = 0; way < 4; ++way) {
    Values image = legal;
    Wide distance = 0;
    for (size_t i = 0; i < legal.size(); ++i) {
      // A range is apt to start at 1, at 0, or at minus its length.
      const std::array<Wide, 4> guesses = {2 * legal[i] - broken[i], 0, -1, -broken[i] - 1};
      if (!((guesses[way] - legal[i]) * (broken[i] - legal[i]) < 0)) continue;
      image[i] = guesses[way];
      distance += std::abs(image[i] - legal[i]);
    }
    if (distance > 0) by_distance.emplace(distance, std::move(image));
  }
  std::vector<Values> images;
  images.reserve(by_distance.size());
  for (auto& [distance, image] : by_distance) images.push_back(std::move(image));
  return images;
}

class Mutator {
 public:
  explicit Mutator(const Case& example)
      : example_(example), scope_(scope_of(example)), frame_(scope_, signature_of(example)) {}

  std::vector<Case> mutate(const Check& check) && {
    const Operation& operation = *frame_.signature().operation;
    if (check.kind == Kind::InputCount) change_count(false, operation.positional().size());
    if (check.kind == Kind::OutputCount) change_count(true, operation.outputs.size());
    if (check.kind == Kind::Rule) {
      apply_edits(check.violate);
    } else if (check.slot != kNoSlot && !frame_.signature().operands(check.slot).empty()) {
      change_operand(check);
    } else if (check.kind == Kind::Type) {
      Case test = example_;
      if (const auto index = add_attribute(test, check.slot)) {
        set_type(test, *index, stranger_type(frame_.table(), check.slot).value());
        candidates_.push_back(std::move(test));
      }
    }
    return std::move(candidates_);
  }

  std::vector<Case> mutate_oppositely(const Check& check) && {
    const Operation& operation = *frame_.signature().operation;
    if (check.kind == Kind::InputCount) lower_count(false, operation.positional().size());
    if (check.kind == Kind::OutputCount && !has_gap_in_outputs())
      lower_count(true, operation.outputs.size());
    if (check.kind == Kind::Rule) {
      for (const Edit& edit : check.violate) mirror_edit(check.violate, edit);
    } else if (check.slot != kNoSlot && !frame_.signature().operands(check.slot).empty()) {
      change_operand_oppositely(check);
    }
    return std::move(candidates_);
  }

 private:
  Case& add() { return candidates_.emplace_back(example_); }

  void change_count(bool outputs, size_t size) {
    const auto count = static_cast<int>(size);
    if (!outputs && count == 0) add_first_input(add());
    for (int other = count + 1; count > 0 && other <= count + kMostExtraOperands; ++other) {
      set_count(add(), outputs, {0, count}, other);
    }
    lower_count(outputs, size);
  }

  // ONNX lets a model leave trailing outputs off, so only the text forbids a count between two
  // forms, and no engine need refuse it.
  bool has_gap_in_outputs() const {
    const OpTable& table = frame_.table();
    std::set<size_t> counts;
    for (const Form& form : table.forms) counts.insert(form.outputs.size());
    return table.op_set->versions && *counts.rbegin() - *counts.begin() >= counts.size();
  }

  void lower_count(bool outputs, size_t size) {
    const auto count = static_cast<int>(size);
    for (int other = count - 1; other >= 0; --other) set_count(add(), outputs, {0, count}, other);
  }

  void change_operand(const Check& check) {
    // The last of a variadic run, since the first may be what the others are measured by.
    const int index = frame_.signature().operands(check.slot).back();
    if (check.kind == Kind::Type)
      return set_type(add(), index, stranger_type(frame_.table(), check.slot).value());
    const Operand& operand = example_.graph().operands[index];
    if (operand.lifetime == Lifetime::Omitted) return;
    switch (check.kind) {
      case Kind::Required: return take_away(add(), index);
      case Kind::Rank:
        set_rank(index, int64_t{frame_.table().slots[check.slot].max_rank} + 1);
        return set_rank(index, frame_.table().slots[check.slot].min_rank - 1);
      case Kind::Scale:
        add().graph().operands[index].scale = operand.scale > 0 ? operand.scale * 2 : 1;
        return;
      case Kind::ZeroPoint:
        add().graph().operands[index].zero_point += operand.zero_point > 0 ? -1 : 1;
        return;
      default: return change_extents(check.kind == Kind::Empty, index);
    }
  }

  void change_operand_oppositely(const Check& check) {
    const int index = frame_.signature().operands(check.slot).back();
    const Operand& operand = example_.graph().operands[index];
    if (operand.lifetime == Lifetime::Omitted) return;
    if (check.kind == Kind::Rank) set_rank(index, frame_.table().slots[check.slot].min_rank - 1);
    if (check.kind == Kind::Scale && operand.scale > 0) add().graph().operands[index].scale /= 2;
    if (check.kind == Kind::ZeroPoint)
      add().graph().operands[index].zero_point += operand.zero_point > 0 ? 1 : -1;
    if (check.kind != Kind::Shape) return;
    const Extents shape = *actual_shape(example_, index);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      Extents changed = shape;
      if (--changed[axis] > 0) set_shape(add(), index, changed);
    }
  }

  void set_rank(int index, int64_t rank) {
    if (rank < (example_.model.op_set->zero_is_unknown ? 1 : 0) || rank > kAnyRank) return;
    Extents shape = *actual_shape(example_, index);
    shape.resize(rank, 1);
    set_shape(add(), index, shape);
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

  // What the example has in the place that the edit changes.
  expr::Numbers unedited(const Edit& edit) const {
    using Target = Edit::Target;
    const auto count = std::ssize(frame_.signature().operands(edit.slot));
    if (count == 0) return std::nullopt;
    const expr::Ref ref = frame_.operand(edit.slot, static_cast<int>(count - 1));
    if (!is_true(ref.present) || is_text(ref.operand->type)) return std::nullopt;
    switch (edit.target) {
      case Target::Shape: return expr::numbers(expr::shape(ref));
      case Target::Scale: return expr::numbers(expr::scale(ref));
      case Target::ZeroPoint: return expr::numbers(expr::zero_point(ref));
      case Target::ChannelDim: return expr::numbers(expr::channel_dim(ref));
      case Target::Count: return expr::numbers(expr::Int(count));
      case Target::Value:
        return is_integer(ref.operand->type) ? expr::numbers(expr::int_values(ref))
                                             : expr::numbers(expr::real_values(ref));
      default: return std::nullopt;
    }
  }

  void mirror_edit(std::span<const Edit> edits, const Edit& mirrored) {
    const expr::Numbers legal = unedited(mirrored);
    const expr::Numbers broken = legal ? mirrored.value(frame_) : std::nullopt;
    if (!broken) return;
    for (const Values& image : mirror_images(*legal, *broken)) {
      // An engine may well return early from an empty tensor.
      if (mirrored.target != Edit::Target::Shape || std::ranges::count(image, 0) == 0)
        apply_edits(edits, &mirrored, image);
    }
  }

  // Every edit is worked out from the unchanged example, but `replaced` gives `replacement`.
  void apply_edits(std::span<const Edit> edits, const Edit* replaced = nullptr,
                   const Values& replacement = {}) {
    Case test = example_;
    for (const Edit& edit : edits) {
      // A rule may edit both the input and the attribute that hold one thing in different versions.
      if (!frame_.table().slots[edit.slot].versions.contain(frame_.signature().version)) continue;
      const expr::Numbers value = &edit == replaced ? replacement : edit.value(frame_);
      const std::span<const int> indices = frame_.signature().operands(edit.slot);
      if (!value || (indices.empty() && edit.target != Edit::Target::Value)) return;
      const std::optional<int> index =
          indices.empty() ? add_attribute(test, edit.slot) : indices.back();
      if (!index || !apply(test, edit, *index, *value)) return;
    }
    for (auto index = static_cast<int>(test.graph().operands.size()); index-- > 0;) {
      if (test.graph().operands[index].lifetime == Lifetime::Omitted) take_away(test, index);
    }
    candidates_.push_back(std::move(test));
  }

  // For an attribute that the example leaves at its default. It has no data yet.
  std::optional<int> add_attribute(Case& test, int place) const {
    const Slot& slot = frame_.table().slots[place];
    if (slot.attribute.empty() || !slot.versions.contain(frame_.signature().version)) {
      return std::nullopt;
    }
    const OperandType type = *frame_.signature().type_use(place).type;
    const int index =
        add_operand(test, {type, Extents(info(type).tensor ? 1 : 0), Lifetime::Constant});
    operation_of(test).inputs.push_back(index);
    operation_of(test).attributes.emplace_back(slot.attribute);
    return index;
  }

  bool apply(Case& test, const Edit& edit, int index, std::vector<Wide> value) const {
    using Target = Edit::Target;
    const Slot& slot = frame_.table().slots[edit.slot];
    const Positions run = frame_.signature().positions[edit.slot];
    const bool nchw = is_true(frame_.operand(edit.slot).nchw) && value.size() == 4;
    if (nchw) value = axes_to_nchw(value);
    Operand& operand = test.graph().operands[index];
    switch (edit.target) {
      case Target::Scale: operand.scale = static_cast<float>(value.front()); break;
      case Target::ZeroPoint: operand.zero_point = static_cast<int32_t>(value.front()); break;
      case Target::Graph: operand.graph = static_cast<int>(value.front()); break;
      case Target::Present: make_omitted(test, index); break;
      case Target::Count:
        set_count(test, slot.output, run, std::max(0, static_cast<int>(value[0])));
        break;
      case Target::Shape: return reshape(test, index, Extents(value.begin(), value.end()));
      case Target::ChannelDim: return move_channels(test, index, static_cast<int>(value.front()));
      case Target::Value: return set_values(test, slot, index, std::move(value));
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
  static bool set_values(Case& test, const Slot& slot, int index, std::vector<Wide> values) {
    if (data_of(test, index) == nullptr) return false;
    if (info(test.graph().operands[index].type).tensor &&
        element_count(*actual_shape(test, index)) != std::ssize(values)) {
      set_shape(test, index, {std::ssize(values)});
    }
    *data_of(test, index) = encode_for(slot, test.graph().operands[index],
                                       *actual_shape(test, index), std::move(values));
    return true;
  }

  const Case& example_;
  Scope scope_;
  Frame frame_;
  std::vector<Case> candidates_;
};

// NNAPI refuses a graph with no input, and would then never look at the rule.
std::vector<Case> each_with_an_input(std::vector<Case> candidates) {
  for (Case& test : candidates) {
    if (test.graph().inputs.empty() && !test.model.op_set->allows_bare_graphs)
      make_input(test, add_scalar(test, OperandType::Int32, 0));
  }
  return candidates;
}

}  // namespace

std::optional<OperandType> stranger_type(const OpTable& table, int slot) {
  constexpr std::array kStrangers = {OperandType::TensorQuant16Symm,
                                     OperandType::TensorBool,
                                     OperandType::TensorFloat32,
                                     OperandType::Uint32,
                                     OperandType::Subgraph,
                                     OperandType::TensorInt64,
                                     OperandType::TensorFloat6e3m2,
                                     OperandType::Float32,
                                     OperandType::Int64};
  const Slot& spec = table.slots[slot];
  const std::optional<OperandType> own = table.rows.front().columns[spec.column].type;
  const bool tensor = !own || (info(*own).tensor && !info(*own).list);
  const bool is_nnapi = table.op_set == &kNnapi;
  for (const OperandType type : kStrangers) {
    const bool legal = std::ranges::any_of(
        table.rows, [&](const TypeRow& row) { return accepts(row.columns[spec.column], type); });
    // Only NNAPI can put a scalar or a graph where a tensor belongs.
    const bool fits = is_nnapi ? tensor || !info(type).tensor
                               : tensor == info(type).tensor && type != OperandType::Subgraph;
    if (!legal && fits && !table.op_set->type_name(type).empty()) return type;
  }
  return std::nullopt;
}

std::vector<Case> mutations(const Case& example, const Check& check) {
  return each_with_an_input(Mutator(example).mutate(check));
}

std::vector<Case> opposite_mutations(const Case& example, const Check& check) {
  return each_with_an_input(Mutator(example).mutate_oppositely(check));
}

}  // namespace nnconform
