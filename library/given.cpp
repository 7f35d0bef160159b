#include "library/given.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/floats.h"
#include "model/limits.h"
#include "suite/common/letter_case.h"
#include "suite/common/sampling.h"

namespace nnconform::library {
namespace {

using NumberKind = Number::Kind;

struct Flaw {
  std::string cause;
};

// The first tensor type that passes.
template <class Test>
std::optional<OperandType> find_tensor_type(Test test) {
  for (size_t code = 0; code < kTypes.size(); ++code) {
    const auto type = static_cast<OperandType>(code);
    if (info(type).tensor && !info(type).list && test(type)) return type;
  }
  return std::nullopt;
}

std::optional<OperandType> plain_type(Element element) {
  return find_tensor_type(
      [&](OperandType type) { return info(type).element == element && !is_quantized(type); });
}

NumberKind kind_of(Element element) {
  if (info(element).kind == ElementKind::Bool) return NumberKind::Bool;
  return info(element).kind == ElementKind::Float ? NumberKind::Real : NumberKind::Integer;
}

// Whole numbers are int64 and others float32, unless the operation wants them otherwise.
int64_t preference(NumberKind kind, Element element) {
  const int64_t within_kind = element == Element::Int64 || element == Element::Float32   ? 0
                              : element == Element::Int32 || element == Element::Float64 ? 1
                                                                                         : 2;
  return within_kind + (kind == kind_of(element) ? 0 : kOtherKind);
}

}  // namespace

std::string flaw_of(const Array& array) {
  const auto type = plain_type(array.element);
  if (!type) return "has an element type that no tensor has";
  if (std::ranges::any_of(array.shape, [](int64_t extent) { return extent < 0; }))
    return fmt::format("has shape [{}], with a negative extent", fmt::join(array.shape, ", "));
  if (byte_size(*type, array.shape) == std::ssize(array.data)) return "";
  return fmt::format("holds {} elements, and its shape {} needs {}",
                     array.data.size() / info(*type).bytes, to_string(array.shape),
                     element_count(array.shape));
}

bool can_hold(OperandType type, Element element, const Quantization& quantization) {
  return info(type).element == element &&
         (info(type).domain == Domain::PerChannel) == quantization.channels.has_value();
}

OperandType natural_type(const OpSet& set, Element element, const Quantization& quantization) {
  const auto find = [&](bool may_be_symmetric) {
    return find_tensor_type([&](OperandType type) {
      return can_hold(type, element, quantization) && !set.type_name(type).empty() &&
             (may_be_symmetric || info(type).domain != Domain::Symmetric);
    });
  };
  return find(false).value_or(
      find(true).value_or(plain_type(element).value_or(OperandType::Subgraph)));
}

Given::Given(const OpTable& table, int slot, const Value& value)
    : table_(&table),
      slot_(slot),
      container_(info(*table.rows.front().columns[table.slots[slot].column].type)),
      absent_(value.is_absent()) {
  if (absent_) return;
  try {
    const auto* array = std::get_if<Array>(&value.held);
    if (array != nullptr && container_.tensor && !container_.list) {
      array_ = array;
      shape_ = array->shape;
      flaw_ = flaw_of(*array);
    } else {
      read(value, 0);
      if (array != nullptr) element_ = array->element;
    }
    if (numbers_.empty()) kind_ = NumberKind::Integer;
    fit_shape();
  } catch (const Flaw& flaw) {
    flaw_ = flaw.cause;
  }
}

void Given::note_extent(size_t depth, int64_t extent) {
  if (depth >= kMaxRank) throw Flaw{fmt::format("has more than {} axes", kMaxRank)};
  if (depth == shape_.size() && !rank_) shape_.push_back(extent);
  if (depth >= shape_.size() || shape_[depth] != extent)
    throw Flaw{"is a list whose items differ in length"};
  if (extent == 0 && !rank_) rank_ = depth + 1;
}

void Given::note_rank(size_t rank) {
  rank_ = rank;
  if (rank != shape_.size()) throw Flaw{"is a list whose items differ in length"};
}

void Given::read(const Value& value, size_t depth) {
  if (const auto* items = std::get_if<Value::List>(&value.held)) {
    note_extent(depth, std::ssize(*items));
    for (const Value& item : *items) read(item, depth + 1);
    return;
  }
  if (const auto* array = std::get_if<Array>(&value.held)) return read_array(*array, depth);
  note_rank(depth);
  if (const auto* number = std::get_if<Number>(&value.held)) {
    numbers_.push_back(number->value);
    kind_ = std::max(kind_, number->kind);
  } else if (const auto* text = std::get_if<std::string>(&value.held)) {
    read_text(*text);
  } else if (const auto* element = std::get_if<Element>(&value.held)) {
    if (container_.tensor || table_->slots[slot_].attribute.empty())
      throw Flaw{"is a type, which only an attribute that names one can be"};
    const OpSet& set = *table_->op_set;
    numbers_.push_back(set.type_code(natural_type(set, *element, {})));
    kind_ = NumberKind::Integer;
  } else {
    throw Flaw{"has an item with no value"};
  }
}

void Given::read_array(const Array& array, size_t depth) {
  if (std::string flaw = flaw_of(array); !flaw.empty()) throw Flaw{std::move(flaw)};
  if (array.quantization.is_stated()) throw Flaw{"is quantized, must be plain numbers"};
  for (size_t axis = 0; axis < array.shape.size(); ++axis)
    note_extent(depth + axis, array.shape[axis]);
  note_rank(depth + array.shape.size());
  const std::vector<Wide> values = unpack<Wide>(*plain_type(array.element), array.data);
  numbers_.insert(numbers_.end(), values.begin(), values.end());
  kind_ = std::max(kind_, kind_of(array.element));
}

// A number may go by its name in the spec, as an activation does.
void Given::read_text(const std::string& text) {
  if (container_.domain == Domain::Text) {
    if (text.find('\0') != std::string::npos) throw Flaw{"holds a NUL character"};
    texts_.push_back(text);
    return;
  }
  std::vector<std::string_view> names;
  for (const ValueLabel& label : sampling_of(*table_).labels) {
    if (label.key != table_->slots[slot_].name) continue;
    names.push_back(label.label);
    if (lower_case(label.label) != lower_case(text)) continue;
    numbers_.push_back(label.value);
    kind_ = std::max(kind_, NumberKind::Integer);
    return;
  }
  throw Flaw{fmt::format("is '{}', must be a number{}{}", text, names.empty() ? "" : " or one of ",
                         fmt::join(names, ", "))};
}

void Given::fit_shape() {
  if (container_.domain == Domain::Text && !numbers_.empty()) throw Flaw{"must be text"};
  if (!container_.tensor) {
    if (shape_.empty()) return;
    throw Flaw{fmt::format("has shape {}, must be a single value", to_string(shape_))};
  }
  if (container_.list && shape_.size() > 1)
    throw Flaw{fmt::format("has shape {}, must be a flat list", to_string(shape_))};
  const bool needs_an_axis = container_.list || table_->op_set->zero_is_unknown ||
                             (array_ == nullptr && table_->slots[slot_].min_rank == 1);
  if (shape_.empty() && needs_an_axis) shape_ = {1};
}

Quantization Given::quantization() const {
  return array_ != nullptr ? array_->quantization : Quantization();
}

std::string Given::misfit_of_numbers(OperandType type) const {
  const ElementInfo& element = element_of(type);
  if (is_quantized(type)) return "is plain numbers, must be a quantized array";
  const auto fits = [&](Wide number) {
    if (is_float(type)) {
      return !std::isfinite(number) || std::abs(number) <= element.highest ||
             (element.bits >= 16 &&
              std::isfinite(rounded_to(info(type).element, static_cast<double>(number))));
    }
    const Wide highest = element.kind == ElementKind::Bool ? 1 : element.highest;
    return number == std::floor(number) && number >= element.lowest && number <= highest;
  };
  const auto misfit = std::ranges::find_if_not(numbers_, fits);
  if (misfit == numbers_.end()) return "";
  return fmt::format("{} {}, which {} cannot hold", shape_.empty() ? "is" : "has",
                     static_cast<double>(*misfit), element.name);
}

std::string Given::problem(OperandType type) const {
  if (absent_ || !flaw_.empty() || array_ != nullptr || is_text(type)) return flaw_;
  return misfit_of_numbers(type);
}

int64_t Given::cost(OperandType type) const {
  if (absent_) return 0;
  if (!problem(type).empty()) return kNumbersMisfit;
  if (element_ == info(type).element) return 0;
  if (array_ == nullptr) return preference(kind_, info(type).element) + (element_ ? 1 : 0);
  if (!can_hold(type, array_->element, array_->quantization)) return kArrayMisfit;
  // Where both would do, int8 is asymmetric.
  return info(type).domain == Domain::Symmetric ? 1 : 0;
}

OperandType Given::type_given(OperandType wanted) const {
  if (array_ == nullptr || can_hold(wanted, array_->element, array_->quantization)) return wanted;
  return natural_type(*table_->op_set, array_->element, array_->quantization);
}

Bytes Given::data(OperandType type) const {
  if (array_ != nullptr) return array_->data;
  return is_text(type) ? pack_strings(texts_) : pack(type, numbers_);
}

}  // namespace nnconform::library
