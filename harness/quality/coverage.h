#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "suite/cases/op_suite.h"
#include "suite/common/sampling.h"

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
  Count graphs;         // Patterns and their variants, for each choice of ops, that could be drawn.
  Count versions;       // Of operations, that a case with a settled answer runs.
  Count typed_ops;      // Likewise, pairs of an operation and its first operand's type.
  Count against_zeros;  // Examples and computed cases with another answer, that zeros fail.
  size_t zero_answers = 0;  // Those whose right answer is all zeros, or empty. They cover nothing.
  std::vector<std::string> gaps;

  void add(const OpTable& table, const std::function<bool(const Case&)>& passes);
  // Each form, type row and named case of an op that is sampled must give a computed case that an
  // answer of zeros fails.
  void add_computed(const Sampling& sampling);
  // Each pattern that names the op must give a case in one of its types.
  void add_graphs(const OpTable& table);
  // Counts what the cases of the first two calls have run.
  void add_reach(const OpTable& table);

 private:
  void note_run(const Case& test);

  // Whether an answer of zeros fails the case. It is a gap if only the bounds let one pass.
  bool weigh_against_zeros(const Case& test);

  std::set<std::pair<const TypeRow*, int>> rows_run_;  // Each with a version of its operation.
};

}  // namespace nnconform
