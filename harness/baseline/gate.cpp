#include "harness/baseline/gate.h"

#include <algorithm>

#include "harness/baseline/run_scope.h"

namespace nnconform {

Ruling::Ruling(const Result& result, const std::vector<Entry>& entries, const EntryList& matching)
    : result_(result) {
  for (const size_t position : matching) {
    const Allowance& allows = entries[position].allows;
    if (allows.is_flaky()) {
      if (!flaky_entry) flaky_entry = position;
      continue;
    }
    has_excuse_ = has_excuse_ || !allows.statuses.is_only(Status::Pass);
    rank = std::max(rank, entries[position].rank());
  }
  for (const size_t position : matching) {
    const Allowance& allows = entries[position].allows;
    if (allows.is_flaky() || entries[position].rank() != rank) continue;
    if (!entry) {
      entry = position;
      statuses = {};
      awaits_upgrade = true;
    }
    const bool was_expected = expects(result.verdict.status);
    statuses.bits |= allows.statuses.bits;
    awaits_upgrade = awaits_upgrade && allows.awaits_upgrade;
    excuses_failure_ = excuses_failure_ || allows.excuses(result.verdict.failure);
    expects_required_ = expects_required_ || allows.names(FailureKind::Required);
    if (!was_expected && expects(result.verdict.status)) entry = position;
  }
}

bool Ruling::expects(Status status) const {
  // With retries, the failure may be that of another attempt.
  const bool needs_excuse = status == Status::Fail || must_be_named(result_.verdict.failure.kind);
  return statuses.has(status) && (excuses_failure_ || !needs_excuse);
}

Outcome Ruling::outcome_of(Status status) const {
  if (expects(status)) return status == Status::Pass ? Outcome::Pass : Outcome::Expected;
  if (must_be_named(result_.verdict.failure.kind) && !excuses_failure_) return Outcome::Regression;
  if (status == Status::Pass) return Outcome::UnexpectedPass;
  const bool no_longer_required = status == Status::Unsupported && expects_required_;
  const bool now_answers = status == Status::Fail && awaits_upgrade && !statuses.has(Status::Fail);
  return no_longer_required || now_answers ? Outcome::Changed : Outcome::Regression;
}

Outcome Ruling::outcome() const {
  if (result_.waived()) return Outcome::Expected;
  if (!result_.flaky()) return outcome_of(result_.verdict.status);
  Outcome worst = Outcome::Expected;
  for (const Status attempt :
       std::span(result_.attempts).last(flaky_entry ? 1 : result_.attempts.size())) {
    worst = std::max(worst, outcome_of(attempt));
  }
  return worst;
}

bool Ruling::needs(const Entry& matching) const {
  // One run cannot show that a case has stopped being flaky.
  if (matching.allows.is_flaky()) return true;
  const StatusSet& allowed = matching.allows.statuses;
  return matching.rank() == rank && has_excuse_ &&
         (allowed.has(result_.verdict.status) ||
          (result_.flaky() && allowed.has(result_.attempts.back())));
}

Gate::Gate(Baseline given, const RunRecord& record, bool is_strict)
    : baseline(std::move(given)), strict(is_strict) {
  const std::vector<Entry>& entries = baseline.entries;
  const EntryIndex index(entries);
  std::vector<bool> has_match(entries.size());
  std::vector<bool> in_use(entries.size());
  findings.reserve(record.run.results.size());
  for (const Result& result : record.run.results) {
    const EntryList matching = index.matching(result, record);
    const Ruling ruling(result, entries, matching);
    for (const size_t position : matching) {
      has_match[position] = true;
      if (ruling.needs(entries[position])) in_use[position] = true;
    }
    const Outcome outcome = ruling.outcome();
    const bool let_flake = result.flaky() && ruling.flaky_entry && outcome == Outcome::Expected;
    findings.push_back({outcome, ruling.statuses, let_flake ? ruling.flaky_entry : ruling.entry});
    ++counts[static_cast<size_t>(outcome)];
  }

  const RunScope scope(record, baseline);
  other_suite = scope.is_other_suite();
  for (size_t position = 0; position < entries.size(); ++position) {
    const Entry& entry = entries[position];
    if (!in_use[position] && !entry.allows_good_end() &&
        scope.contains(entry.selector, has_match[position])) {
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
