#pragma once

#include <span>
#include <vector>

#include "model/case.h"
#include "suite/common/spec_tests.h"
#include "validator/table.h"

namespace nnconform {

// One type row of one example of a spec. Its name has no version, and its model states none.
struct Example {
  Case test;
  Versions versions;
};

// What a rule's generated test says.
struct BrokenRule {
  std::vector<std::string> edits;
  std::string rule;
  Expectation expect = Expectation::Invalid;
};

// Defined by the generated tests.
std::span<const OpTests* const> built_in_tests();
// Those and the ones of op packs.
std::span<const OpTests* const> all_tests();

const SpecTestLists& tests_of(const OpTable& table);

// Runs the bodies of the op's generated example tests, in the spec's order.
std::vector<Example> examples_of(const OpTable& table);
// The same for its rules.
std::vector<BrokenRule> broken_rules_of(const OpTable& table);

}  // namespace nnconform
