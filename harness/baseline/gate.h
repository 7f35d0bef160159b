#pragma once

#include <array>
#include <optional>
#include <vector>

#include "harness/baseline/entry_index.h"

// Holds a run against a baseline.
namespace nnconform {

// From best to worst.
enum class Outcome : uint8_t { Pass, Expected, Changed, UnexpectedPass, Regression };

inline constexpr std::array<std::string_view, 5> kOutcomeNames = {"pass", "expected", "changed",
                                                                  "unexpected_pass", "regression"};

// What the entries that match a case say of its result.
class Ruling {
 public:
  Ruling(const Result& result, const std::vector<Entry>& entries, const EntryList& matching);

  // Whether the entries that decide expect this status of the case, and its kind and size.
  bool expects(Status status) const;
  Outcome outcome() const;
  // Whether this entry, one of those that match, makes a difference.
  bool needs(const Entry& matching) const;

  StatusSet statuses = StatusSet::of(Status::Pass);
  int rank = -1;
  std::optional<size_t> entry;        // One of those that decide: one that is right, if any is.
  std::optional<size_t> flaky_entry;  // One that lets it be flaky.
  bool awaits_upgrade = false;        // All of those that decide do.

 private:
  Outcome outcome_of(Status status) const;

  const Result& result_;
  bool excuses_failure_ = false;
  bool expects_required_ = false;
  bool has_excuse_ = false;  // An entry, deciding or not, lets it do other than pass.
};

struct Gate {
  struct Finding {
    Outcome outcome;
    StatusSet expected;
    std::optional<size_t> entry;
  };

  Gate(Baseline given, const RunRecord& record, bool is_strict);

  size_t count(Outcome outcome) const { return counts[static_cast<size_t>(outcome)]; }
  bool passed() const;

  Baseline baseline;
  bool strict;
  bool other_suite = false;       // The baseline is about other cases, so few entries can be stale.
  std::vector<Finding> findings;  // One for each result.
  std::vector<size_t> stale;      // Entries, in order.
  std::array<size_t, kOutcomeNames.size()> counts{};
};

}  // namespace nnconform
