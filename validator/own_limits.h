#pragma once

#include "validator/table.h"

namespace nnconform {

// One of a spec's `own_limits`: what the reference will not compute. It binds no model, so it has
// no edits that make an invalid one.
inline bool is_own_limit(const Check& check) {
  return check.kind == Check::Kind::Rule && check.violate.empty();
}

}  // namespace nnconform
