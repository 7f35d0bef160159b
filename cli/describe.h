#pragma once

#include <string>
#include <vector>

#include "model/op_set.h"

namespace nnconform::cli {

// Prints what there is to know of an operation or a rule.
// Looks in this op set first.
int describe(const std::string& name, const OpSet& set);

// Every operation, and then every rule.
std::vector<std::string> describable_names();

}  // namespace nnconform::cli
