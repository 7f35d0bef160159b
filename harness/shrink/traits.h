#pragma once

#include <string>
#include <vector>

#include "harness/runner/case_facts.h"
#include "harness/terms/selector.h"
#include "suite/graphs/blueprint.h"

namespace nnconform {

// One operation in a case.
struct Traits {
  Recipe recipe;  // Its row, form and `relaxed`, with pins that ask for an operation like it.
  std::string_view variation;
  Result result;  // With what terms would see if the case were filed under it.

  bool meets(const Term& term) const;
  bool meets(const Selector& selector) const;
};

// One for each step.
std::vector<Traits> traits_of(const Built& built);

// One for each operation under test. None unless the case is a valid one that expects to pass.
std::vector<Traits> traits_of(const Case& test);

// "AVERAGE_POOL_2D quant8 explicit: input=[1, 1, 1, 1] pad_left=1 ...", for each operation.
std::vector<std::string> describe_operations(const Case& test);

}  // namespace nnconform
