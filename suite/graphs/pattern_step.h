#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "suite/graphs/planned_graph.h"

namespace nnconform {

// Reads the steps of a planned pattern in the terms of their ops' specs.
class PatternReader {
 public:
  // `built` grows as the steps are drawn, and `numbers` says where in it each step of the pattern
  // is.
  PatternReader(const PlannedGraph& plan, const Built& built, const std::vector<int>& numbers)
      : plan_(plan), built_(built), numbers_(numbers) {}

  // One for each form and type row of the op that fits, the plainest first. They lack a seed.
  std::vector<Step> candidates(const PatternStep& step, const OpTable& table) const;

  // Of a step that has been drawn.
  std::optional<Link> resolve(const PatternLink& link) const;

 private:
  std::optional<Step> in_form(const PatternStep& step, Recipe recipe) const;
  std::optional<Setting> setting_of(const PatternOperand& operand, const Recipe& recipe) const;
  bool fits_row(const PatternStep& step, const Step& candidate) const;

  const PlannedGraph& plan_;
  const Built& built_;
  const std::vector<int>& numbers_;
};

}  // namespace nnconform
