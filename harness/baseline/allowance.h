#pragma once

#include <bitset>
#include <limits>
#include <string>
#include <string_view>

#include "harness/runner/result.h"

namespace nnconform {

// Below this ratio a limit stays, so that updates on two processors do not undo each other.
inline constexpr double kLooseLimitRatio = 30;

struct StatusSet {
  std::bitset<kStatusNames.size()> bits;

  static StatusSet of(Status status) { return {1U << static_cast<unsigned>(status)}; }
  bool has(Status status) const { return bits[static_cast<size_t>(status)]; }
  bool is_only(Status status) const { return bits == of(status).bits; }
  std::string text() const;  // "pass|fail"
};

// Throws FormatError.
StatusSet parse_statuses(const std::string& word);

// Only an entry that names such a kind excuses it.
bool must_be_named(FailureKind kind);

// What an entry of a baseline lets its cases do.
struct Allowance {
  StatusSet statuses;  // None for `flaky`, which only lets a case be judged by its last attempt.
  std::bitset<kFailureKindNames.size()> kinds;  // Of a `fail`. None for all that need no naming.
  double error_below = std::numeric_limits<double>::infinity();
  // It is from format 1, and no update has yet recorded the failures that it stands for.
  bool awaits_upgrade = false;

  // For this status and failure, with room for the rounding of another processor.
  static Allowance recording(Status status, const Failure& failure);

  bool is_flaky() const { return statuses.bits.none(); }
  bool names(FailureKind kind) const { return kinds[static_cast<size_t>(kind)]; }
  bool excuses(const Failure& failure) const;
  // It excuses much more than `recording` would, and not because someone chose so.
  bool is_loose_for(const Failure& failure) const;

  // Takes kind=, error< and upgrade=, and returns false for any other word. Throws FormatError.
  bool read_term(std::string_view word);
  std::string status_text() const { return is_flaky() ? "flaky" : statuses.text(); }
  std::string terms_text() const;  // With a space before each.
};

}  // namespace nnconform
