#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include "model/operand_type.h"
#include "model/shape.h"

namespace nnconform {

// A run of versions, with both ends in it.
struct Versions {
  int since = 0;
  int until = std::numeric_limits<int>::max();

  constexpr bool contain(int version) const { return version >= since && version <= until; }
};

// |actual - expected| <= absolute + relative * |expected|
struct Tolerance {
  double absolute = 0;
  double relative = 0;
};

// What the operations of one standard have in common. The operations themselves are specs.
struct OpSet {
  std::string_view name;
  std::string_view title;
  std::optional<Versions> versions;  // Those that the specs cover, if a model states one.

  // Empty for a type that the set cannot have.
  std::string_view (*type_name)(OperandType);
  // The number by which the standard knows the type.
  int (*type_code)(OperandType);
  // The lowest feature level that has the type. Null if the set has no feature levels.
  int (*type_level)(OperandType);
  bool exact_names;  // Otherwise files may name operations in any letter case.

  // No tensor is declared empty or with rank 0, so files write both for "unknown".
  bool zero_is_unknown;
  bool allows_bare_graphs;    // Those with no input, or no operation.
  bool inputs_may_be_absent;  // An execution may leave an optional operand out.
  int64_t max_operand_bytes;

  bool has_relaxed_models;
  // The least error that is allowed in a rounded result, if it is computed in this element.
  Tolerance (*tolerance)(Element);
  // The standard gives that tolerance, so it alone holds for the specs' examples.
  bool publishes_tolerance;
  // Otherwise a computed case may stand in, since there are hundreds of rows.
  bool has_example_for_each_row;
  std::span<const std::string_view> variations;
};

extern const OpSet kNnapi;
extern const OpSet kOnnx;

std::span<const OpSet* const> all_op_sets();
// Null if there is none of that name.
const OpSet* find_op_set(std::string_view name);

// The type that the set gives this name, in any letter case.
std::optional<OperandType> operand_type_named(std::string_view name, const OpSet& set = kNnapi);

// As much of an actual shape as the set lets a model declare.
Shape declared_shape(const OpSet& set, OperandType type, Extents actual);

}  // namespace nnconform
