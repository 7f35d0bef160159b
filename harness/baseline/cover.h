#pragma once

#include <functional>
#include <vector>

#include "harness/baseline/result_index.h"
#include "harness/baseline/run_scope.h"

namespace nnconform {

// What a pattern for some results may do with each result of the run.
enum class Role : uint8_t {
  Needed,
  Free,       // It may match it or not.
  Exception,  // It may match a few of these, which then need an entry each.
  Forbidden,
};

struct Pattern {
  Selector selector;
  ResultList needed;  // That it matches, and no other pattern of its cover does.
  ResultList exceptions;
};

// A few patterns that together match the needed results. Finding the fewest is set cover, so this
// takes for each result the widest pattern that its name, op, type and options suggest, and then
// drops those that the others make redundant. Each pattern also gets the terms of `extra`.
std::vector<Pattern> cover(const ResultList& needed, const std::function<Role(size_t)>& role_of,
                           const std::vector<Term>& extra, const ResultIndex& results,
                           const RunScope& scope);

Selector selector_of_one(const Result& result, const std::vector<Term>& extra = {});

// Joins those that differ in their operation alone, as far as a line stays readable.
std::vector<Selector> join_ops(std::vector<Selector> selectors);

}  // namespace nnconform
