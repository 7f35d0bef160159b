#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/sample/sampling.h"
#include "harness/suite/op_suite.h"

namespace nnconform {

// How much of the specs the built-in suite exercises.
struct Coverage {
  struct Count {
    size_t covered = 0;
    size_t total = 0;
  };

  Count forms;           // With a passing example.
  Count rows;            // Likewise.
  Count rules;           // With a negative test that raises it.
  Count computed_pairs;  // Planned pairs of row, form and option that could be drawn.
  std::vector<std::string> gaps;

  void add(const OpSuite& suite, const std::function<bool(const Case&)>& passes);
  // Each form, type row and named case of an op that is sampled must give a computed case.
  void add_computed(const Sampling& sampling);
};

}  // namespace nnconform
