#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/suite/op_suite.h"

namespace nnconform {

// How much of the specs the built-in suite exercises.
struct Coverage {
  struct Count {
    size_t covered = 0;
    size_t total = 0;
  };

  Count forms;  // With a passing example.
  Count rows;   // Likewise.
  Count rules;  // With a negative test that raises it.
  std::vector<std::string> gaps;

  void add(const OpSuite& suite, const std::function<bool(const Case&)>& passes);
};

}  // namespace nnconform
