#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/shrink/traits.h"

namespace nnconform {

// One plain statement about an operation: "C above 32".
struct Atom {
  std::string text;
  std::function<bool(const Traits&)> holds;
};

// Statements that hold for `subject`, the more readable first. `failed` suggests their limits.
std::vector<Atom> atoms_of(const Traits& subject, const std::vector<Traits>& failed);

}  // namespace nnconform
