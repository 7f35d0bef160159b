#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "validator/table.h"

namespace nnconform {

inline constexpr uint64_t kSuiteSeed = 0;

// Which of the built-in suites is meant.
struct SuiteOptions {
  uint64_t seed = kSuiteSeed;
  bool special_values = false;
  const OpSet* op_set = &kNnapi;
  int version = 0;                       // Of the op set, if the suite is kept to one.
  Element precision = Element::Float32;  // In which the driver computes float32.

  // As `--opset` takes it: "onnx:17".
  std::string op_set_text() const;
  // The inverse. Throws std::runtime_error.
  void choose_op_set(std::string_view text);

  // The same pair for `--precision`: "bf16".
  std::string_view precision_text() const;
  void choose_precision(std::string_view text);
  // " --precision bf16", or nothing for the default.
  std::string precision_argument() const;
};

// The versions that an operation's cases state: one for each of its own, or the one that is asked.
std::vector<int> versions_to_test(const OpTable& table, const SuiteOptions& options = {});

// What the names of an operation's cases start with: "conv_2d", or with its version "conv-11".
std::string case_prefix(const OpTable& table, int stated_version);

}  // namespace nnconform
