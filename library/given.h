#pragma once

#include <string>
#include <vector>

#include "library/call.h"
#include "validator/table.h"

// The value of one operand, before its type has been chosen.
namespace nnconform::library {

// Costs add up over a call's operands, and the cheapest types are chosen. A hint can change a
// number's width, but not its kind. The last two are refusals.
inline constexpr int64_t kHintMisfit = 3;
inline constexpr int64_t kOtherKind = 4;
inline constexpr int64_t kNumbersMisfit = int64_t{1} << 24;
inline constexpr int64_t kArrayMisfit = kNumbersMisfit << 8;

// Why the array's shape and data do not go together. Empty if they do.
std::string flaw_of(const Array& array);

// The type that holds such an array in that op set, or else in any.
OperandType natural_type(const OpSet& set, Element element, const Quantization& quantization);
bool can_hold(OperandType type, Element element, const Quantization& quantization);

class Given {
 public:
  // `value` must outlive it.
  Given(const OpTable& table, int slot, const Value& value);

  bool is_absent() const { return absent_; }
  const Extents& shape() const { return shape_; }
  Quantization quantization() const;

  int64_t cost(OperandType type) const;
  // Why its numbers or its text cannot have that type. An array's type is left to the validator.
  std::string problem(OperandType type) const;

  // These two need a type with no problem.
  OperandType type_given(OperandType wanted) const;
  Bytes data(OperandType type) const;

 private:
  void read(const Value& value, size_t depth);
  void read_array(const Array& array, size_t depth);
  void read_text(const std::string& text);
  void note_extent(size_t depth, int64_t extent);
  void note_rank(size_t rank);
  void fit_shape();
  std::string misfit_of_numbers(OperandType type) const;

  const OpTable* table_;
  int slot_;
  TypeInfo container_;  // Of any of the slot's types.
  bool absent_;
  const Array* array_ = nullptr;    // If it is a tensor with a type of its own.
  std::optional<Element> element_;  // If it is a scalar with one, which it then prefers.
  Extents shape_;
  std::optional<size_t> rank_;
  std::vector<Wide> numbers_;
  std::vector<std::string_view> texts_;
  Number::Kind kind_ = Number::Kind::Bool;
  std::string flaw_;  // What is wrong with it in any type.
};

}  // namespace nnconform::library
