#include "validator/frame.h"

namespace nnconform {

using expr::Bool;
using expr::Int;
using expr::List;
using expr::Real;
using expr::Ref;

Scope::Scope(const Model& whole, int index) : model(whole), graph_index(index) {
  facts.reserve(graph().operands.size());
  for (const Operand& operand : graph().operands) {
    expr::Facts& known = facts.emplace_back();
    known.shape = operand.shape;
    if (operand.lifetime != Lifetime::Input || !model.op_set->inputs_may_be_absent) {
      known.present = Bool(operand.lifetime != Lifetime::Omitted);
    }
    if (operand.lifetime == Lifetime::Constant) known.data = operand.data;
  }
}

void Scope::feed(int index, const Tensor& tensor) {
  if (tensor.absent) {
    facts[index].present = Bool(false);
  } else {
    facts[index] = {tensor.shape, Bool(true), tensor.data};
  }
}

Frame::Remembering::Remembering(const Frame& frame) : frame_(frame) {
  const auto slots = static_cast<int>(frame.table().slots.size());
  memo_.operands.reserve(slots);
  for (int slot = 0; slot < slots; ++slot) memo_.operands.push_back(frame.find_operand(slot, 0));
  frame.memo_ = &memo_;
}

template <class T>
expr::Maybe<T> Frame::recall(size_t number, Formula<expr::Maybe<T>> formula) const {
  if (memo_ == nullptr || number >= Memo::kScalars) return formula(*this);
  const uint64_t bit = uint64_t{1} << number;
  if ((memo_->has_scalar & bit) == 0) {
    const expr::Maybe<T> value = formula(*this);
    std::memcpy(memo_->scalars[number], &value, sizeof(value));
    memo_->has_scalar |= bit;
    return value;
  }
  expr::Maybe<T> value;
  std::memcpy(static_cast<void*>(&value), memo_->scalars[number], sizeof(value));
  return value;
}

template Int Frame::recall(size_t, Formula<Int>) const;
template Real Frame::recall(size_t, Formula<Real>) const;
template Bool Frame::recall(size_t, Formula<Bool>) const;

List<Int> Frame::recall(size_t number, Formula<List<Int>> formula) const {
  if (memo_ == nullptr || number >= Memo::kLists) return formula(*this);
  const uint64_t bit = uint64_t{1} << number;
  if ((memo_->has_list & bit) == 0) {
    memo_->lists[number] = formula(*this);
    memo_->has_list |= bit;
  }
  return memo_->lists[number];
}

Ref Frame::find_operand(int slot, int member) const {
  const auto indices = signature_.operands(slot);
  if (member >= std::ssize(indices)) return {.present = Bool(false)};
  const Slot& spec = table().slots[slot];
  const expr::Facts& facts = scope_.facts[indices[member]];
  Ref ref{&scope_.model, &scope_.graph().operands[indices[member]], &facts, facts.present};
  ref.captures = signature_.operation->captures;
  // A required input is taken to be there until an execution leaves it out.
  if (!spec.optional) ref.present = expr::first_known(ref.present, Bool(true));
  if (spec.layout != kNoSlot) {
    const Ref flag = find_operand(spec.layout, 0);
    ref.nchw = flag.present && expr::bool_value(flag);
  }
  return ref;
}

List<Ref> Frame::operands(int slot) const {
  List<Ref> refs = expr::list_of<Ref>();
  for (int member = 0; member < signature_.positions[slot].count; ++member) {
    refs.items.push_back(operand(slot, member));
  }
  return refs;
}

List<Int> Frame::choices(int slot) const {
  const Ref ref = operand(slot);
  if (!is_true(ref.present) || !ref.facts->data) return {};
  const auto legal = table().slots[slot].choices;
  List<Int> places = expr::list_of<Int>();
  for (const std::string_view text : unpack_strings(*ref.facts->data)) {
    if (legal.empty()) {
      // A string that may be anything reads as its bytes.
      for (const unsigned char byte : text) places.items.emplace_back(byte);
    } else {
      places.items.emplace_back(std::ranges::find(legal, text) - legal.begin());
    }
  }
  return places;
}

Element Frame::precision() const {
  std::optional<Element> coarsest;
  signature_.for_each_operand([&](int slot, int index) {
    const OperandType type = scope_.graph().operands[index].type;
    if (!is_float(type) || !table().slots[slot].attribute.empty()) return;
    const Element element = computed_in(scope_.model, type);
    if (!coarsest || info(element).mantissa_bits < info(*coarsest).mantissa_bits)
      coarsest = element;
  });
  return coarsest.value_or(Element::Float32);
}

List<Int> Frame::extents(int slot) const {
  const Slot& spec = table().slots[slot];
  List<Int> shape = expr::shape(operand(slot));
  const int64_t rank = std::ssize(shape.items);
  if (rank < spec.min_rank || rank > spec.max_rank) shape = {};
  return shape;
}

Real Frame::required_scale(int slot) const {
  if (const auto fixed = signature_.type_use(slot).scale) return Real(*fixed);
  const auto formula = table().slots[slot].scale;
  return formula != nullptr ? formula(*this) : Real();
}

Int Frame::required_zero_point(int slot) const {
  if (const auto fixed = signature_.type_use(slot).zero_point) return Int(*fixed);
  const auto formula = table().slots[slot].zero_point;
  return formula != nullptr ? formula(*this) : Int();
}

}  // namespace nnconform
