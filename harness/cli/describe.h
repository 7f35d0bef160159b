#pragma once

#include <string>
#include <vector>

namespace nnconform::cli {

// Prints what there is to know of an operation or a rule.
int describe(const std::string& name);

// Every operation, and then every rule.
std::vector<std::string> describable_names();

}  // namespace nnconform::cli
