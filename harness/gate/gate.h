#pragma once

#include <array>
#include <optional>
#include <vector>

#include "harness/gate/baseline.h"
#include "harness/gate/result_index.h"

// Holds a run against a baseline.
namespace nnconform {

// From best to worst.
enum class Outcome : uint8_t { Pass, Expected, Changed, UnexpectedPass, Regression };

inline constexpr std::array<std::string_view, 5> kOutcomeNames = {"pass", "expected", "changed",
                                                                  "unexpected_pass", "regression"};

// What the entries that match a case say of it.
struct Ruling {
  StatusSet statuses = StatusSet::of(Status::Pass);
  int rank = -1;
  std::optional<size_t> entry;        // The first of those that decide.
  std::optional<size_t> flaky_entry;  // One that lets it be flaky.
  bool excused = false;               // An entry, deciding or not, lets it do other than pass.

  void add(const Entry& matching, size_t position);
  Outcome outcome_of(const Result& result) const;
};

// One for each result. `matches` has a list for each entry.
std::vector<Ruling> rulings_of(const std::vector<Entry>& entries,
                               const std::vector<ResultList>& matches, size_t results);

// Whether an entry makes a difference to one of the results that it matches.
bool is_in_use(const Entry& entry, const ResultList& matches, const std::vector<Ruling>& rulings,
               const ResultIndex& results);

// For one result, while the run goes on.
Outcome outcome_of(const Result& result, const Baseline& baseline, const RunRecord& record);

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
