#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "model/case.h"

namespace nnconform {

// Every variation that applies to a case, each named "<case>/<variation>". A case that does not
// expect to pass, or whose model is invalid, has none. docs/variations.md lists them.
std::vector<Case> variations_of(const Case& base,
                                const std::function<bool(std::string_view)>& wanted = nullptr);

}  // namespace nnconform
