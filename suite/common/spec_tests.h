#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "validator/table.h"

// The generated GoogleTest cases. They are rows of data that `main` registers, because thousands of
// TEST macros would take minutes to compile.
namespace nnconform {

struct SpecTest {
  enum class Kind : uint8_t { Example, Variations, Computed, Negative };

  const char* name;
  Kind kind;
  std::string_view subject;  // The example's case name, or the check's id.
};

struct SpecTestSuite {
  SpecTestSuite(const char* suite_name, const OpTable& op, std::span<const SpecTest> op_tests)
      : name(suite_name), table(op), tests(op_tests) {
    all().push_back(this);
  }

  // In the harness library, so that a program and the packs that it loads share one list.
  static std::vector<const SpecTestSuite*>& all();

  const char* name;
  const OpTable& table;
  std::span<const SpecTest> tests;
};

}  // namespace nnconform
