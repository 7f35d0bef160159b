#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "model/case.h"

namespace nnconform {

// Every variation that applies to a case, each named "<case>/<variation>". A case that does not
// expect to pass, or whose model is invalid, has none. docs/concepts/suite.md lists them.
std::vector<Case> variations_of(const Case& base,
                                const std::function<bool(std::string_view)>& wanted = nullptr);

// True for a change of type or of an option, and false for one of how the model is built or run.
bool changes_what_is_computed(std::string_view variation);

// As `variations_of`. One that adds operations takes along the derived bounds, which it would lose.
std::vector<Case> variations_with_bounds(const Case& base);

}  // namespace nnconform
