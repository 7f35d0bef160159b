#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/runner/driver_client.h"
#include "suite/cases/case_source.h"

// Tests an op's error bound from both sides. See docs/how-to/add-an-op.md.
namespace nnconform {

// How one implementation fared on the computed cases of one type row.
struct BoundScore {
  bool is_right = true;
  size_t cases = 0;
  size_t failed = 0;
  double largest_share = 0;  // Of an element's bound that its error came to.
  std::string surprise;      // If right, the case that it failed by most. If wrong, one it passed.
  std::string message;       // About that case.

  bool shows_tight_bound() const { return is_right && failed > 0; }
  // Some cases may hide a fault, as a long sum in half precision does, but many must show it.
  bool shows_loose_bound() const { return !is_right && 3 * failed < cases; }
};

// By type row, and then by implementation.
using BoundScores = std::map<std::string, std::map<std::string, BoundScore>>;

// `driver` is one more implementation that is known to be right, or null.
BoundScores try_bounds(const OpTable& table, const Selection& selection, DriverClient* driver);

}  // namespace nnconform
