#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/gtest/test_filter.h"
#include "model/case.h"

namespace nnconform {

// One case of the built-in suite, as a test.
struct CaseTest {
  std::string name;
  std::string file;            // The spec that it comes from.
  int line;                    // -1 if it is not known.
  std::function<Case()> make;  // Throws FormatError if the spec cannot give it.
};

// What the generated tests call the op's suite: "CONV_2D", "onnx_conv".
std::string suite_name(const OpTable& table);

// The op's cases that the filter selects and that `takes` accepts. They are made here, since only
// that tells whether a planned case exists.
std::vector<CaseTest> case_tests(const std::string& suite, const OpTable& table, TestFilter& filter,
                                 const std::function<bool(const Case&)>& takes = nullptr);

// What the generated test of a negative case's rule does to an example. Empty for other cases.
std::vector<std::string> edits_of(const OpTable& table, const Case& test);

}  // namespace nnconform
