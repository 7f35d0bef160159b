#include "harness/gate/gate.h"

#include <algorithm>

#include "harness/gate/run_scope.h"

namespace nnconform {
namespace {

Outcome compare_status(Status status, StatusSet expected) {
  if (expected.has(status)) return status == Status::Pass ? Outcome::Pass : Outcome::Expected;
  if (status == Status::Pass) return Outcome::UnexpectedPass;
  const bool withdrew_a_failure = status == Status::Unsupported && !expected.has(Status::Pass);
  const bool now_answers =
      status == Status::Fail && (expected.has(Status::Crash) || expected.has(Status::Timeout));
  return withdrew_a_failure || now_answers ? Outcome::Changed : Outcome::Regression;
}

}  // namespace

void Ruling::add(const Entry& matching, size_t position) {
  if (matching.is_flaky()) {
    if (!flaky_entry) flaky_entry = position;
    return;
  }
  excused = excused || !matching.statuses.is_only(Status::Pass);
  const int its_rank = matching.rank();
  if (its_rank == rank) statuses.bits |= matching.statuses.bits;
  if (its_rank <= rank) return;
  rank = its_rank;
  statuses = matching.statuses;
  entry = position;
}

Outcome Ruling::outcome_of(const Result& result) const {
  if (result.waived()) return Outcome::Expected;
  if (!result.flaky()) return compare_status(result.verdict.status, statuses);
  Outcome worst = Outcome::Expected;
  for (const Status attempt :
       std::span(result.attempts).last(flaky_entry ? 1 : result.attempts.size())) {
    worst = std::max(worst, compare_status(attempt, statuses));
  }
  return worst;
}

std::vector<Ruling> rulings_of(const std::vector<Entry>& entries,
                               const std::vector<ResultList>& matches, size_t results) {
  std::vector<Ruling> rulings(results);
  for (size_t position = 0; position < entries.size(); ++position) {
    for (const size_t result : matches[position]) rulings[result].add(entries[position], position);
  }
  return rulings;
}

bool is_in_use(const Entry& entry, const ResultList& matches, const std::vector<Ruling>& rulings,
               const ResultIndex& results) {
  // One run cannot show that a case has stopped being flaky.
  if (entry.is_flaky()) return !matches.empty();
  const int rank = entry.rank();
  return std::any_of(matches.begin(), matches.end(), [&](size_t position) {
    const Result& result = results[position];
    return rulings[position].rank == rank && rulings[position].excused &&
           (entry.statuses.has(result.verdict.status) ||
            (result.flaky() && entry.statuses.has(result.attempts.back())));
  });
}

Outcome outcome_of(const Result& result, const Baseline& baseline, const RunRecord& record) {
  Ruling ruling;
  for (size_t position = 0; position < baseline.entries.size(); ++position) {
    const Entry& entry = baseline.entries[position];
    if (entry.selector.matches(result, record)) ruling.add(entry, position);
  }
  return ruling.outcome_of(result);
}

Gate::Gate(Baseline given, const RunRecord& record, bool is_strict)
    : baseline(std::move(given)), strict(is_strict) {
  const ResultIndex results(record);
  std::vector<ResultList> matches;
  matches.reserve(baseline.entries.size());
  for (const Entry& entry : baseline.entries) matches.push_back(results.matching(entry.selector));
  const std::vector<Ruling> rulings = rulings_of(baseline.entries, matches, results.size());

  findings.reserve(results.size());
  for (size_t position = 0; position < results.size(); ++position) {
    const Ruling& ruling = rulings[position];
    const Outcome outcome = ruling.outcome_of(results[position]);
    const bool let_flake =
        results[position].flaky() && ruling.flaky_entry && outcome == Outcome::Expected;
    findings.push_back({outcome, ruling.statuses, let_flake ? ruling.flaky_entry : ruling.entry});
    ++counts[static_cast<size_t>(outcome)];
  }

  const RunScope scope(record, baseline);
  other_suite = scope.is_other_suite();
  for (size_t position = 0; position < matches.size(); ++position) {
    const Entry& entry = baseline.entries[position];
    if (scope.contains(entry.selector, matches[position]) &&
        !is_in_use(entry, matches[position], rulings, results)) {
      stale.push_back(position);
    }
  }
}

bool Gate::passed() const {
  const size_t out_of_date =
      count(Outcome::UnexpectedPass) + count(Outcome::Changed) + stale.size();
  return count(Outcome::Regression) == 0 && (!strict || out_of_date == 0);
}

}  // namespace nnconform
