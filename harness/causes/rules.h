#pragma once

#include <optional>
#include <vector>

#include "harness/causes/features.h"
#include "harness/terms/selector.h"

// Finds the conditions under which cases fail. The best is the one that makes the shortest account,
// in bits, of which cases failed and which passed.
namespace nnconform::causes {

using Rows = std::vector<const Row*>;

struct Rule {
  std::vector<Test> tests;  // All must hold.
  size_t failed = 0;        // The cases that it holds for.
  size_t passed = 0;
  double saving = 0;  // In bits, less the cost of its tests.

  bool holds(const Row& row) const;
  double failing_share() const;
};

// The bits that it takes to say which of these cases are the failures.
double bits_to_tell(size_t failed, size_t passed);

// A rule that holds for all the failures.
Rule common_rule(const Columns& columns, const Rows& failed, const Rows& passed);
// The rule that saves the most, which may leave failures out.
Rule strongest_rule(const Columns& columns, const Rows& failed, const Rows& passed);

// Failures that seem to have one cause.
struct Part {
  Rule rule;
  std::vector<size_t> members;  // Positions among the failures.
};

// Sorts the failures of one operation into parts. There is one, unless several explain much more.
std::vector<Part> split(const Columns& columns, const Rows& failed, const Rows& passed);

// Nothing if no term can say it, as when the operation's pack is not loaded.
std::optional<Selector> selector_of(const Columns& columns, const Rule& rule,
                                    const std::vector<std::string>& ops);

}  // namespace nnconform::causes
