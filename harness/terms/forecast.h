#pragma once

#include <optional>
#include <set>
#include <string>

#include "harness/terms/selector.h"

// What terms can say of a built-in case before it is drawn.
namespace nnconform {

struct Outline {
  const OpTable& table;
  std::string name;  // Empty if it is not known, and so is the type.
  std::string type;
};

// Nothing if it takes the case itself to tell.
std::optional<bool> forecast(const Selector& selector, const Outline& outline,
                             const RunRecord& record);

// Each main type that such a case may have. An empty one stands for any.
std::set<std::string> possible_types(const CaseSketch& sketch);

// False for a term whose answer differs between the operations of one graph.
bool is_about_whole_case(const Term& term);

}  // namespace nnconform
