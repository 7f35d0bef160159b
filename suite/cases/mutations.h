#pragma once

#include <vector>

#include "model/case.h"
#include "validator/own_limits.h"
#include "validator/table.h"

namespace nnconform {

// Small changes to a valid example, each of which may break the check. A free-form rule has one,
// from its `violate`; the others follow from the kind of check.
std::vector<Case> mutations(const Case& example, const Check& check);

// Those that err the other way: too few where the first gives too many, too low for too high. Empty
// for a kind of check that has one side.
std::vector<Case> opposite_mutations(const Case& example, const Check& check);

// A type that no row allows in the slot. Nothing if it takes all that its op set has.
std::optional<OperandType> stranger_type(const OpTable& table, int slot);

// False for the check on the type of an operand that takes every type, and for a limit of ours.
inline bool can_be_broken(const OpTable& table, const Check& check) {
  if (is_own_limit(check)) return false;
  return check.kind != Check::Kind::Type || stranger_type(table, check.slot);
}

}  // namespace nnconform
