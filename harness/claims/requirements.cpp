#include "harness/claims/requirements.h"

#include <algorithm>

#include <fmt/core.h>

#include "harness/baseline/allowance.h"
#include "harness/claims/claims_file.h"
#include "harness/runner/process_results.h"
#include "harness/terms/filter.h"
#include "harness/terms/words.h"
#include "model/format_error.h"

namespace nnconform {
namespace {

constexpr std::string_view kRequireOption = "--require";

std::vector<Selector> parse_requirement(const std::string& pattern) {
  if (auto selectors = selectors_in_option(pattern); !selectors.empty()) return selectors;
  std::vector<std::string> ops;
  for (const std::string_view name : split_at(',', pattern)) {
    auto op = spelled_op(name);
    if (!op) return {Selector{{name_term(pattern)}}};
    ops.push_back(std::move(*op));
  }
  return {Selector{{op_term(std::move(ops))}}};
}

void count_result(ClaimOutcome& outcome, const Result& result) {
  std::erase_if(outcome.untested_ops, [&](const std::string& op) {
    const auto is_it = [&](const StepFacts& step) { return same_ignoring_case(step.op, op); };
    return same_ignoring_case(result.op, op) || std::ranges::any_of(result.steps, is_it);
  });
  const Verdict& verdict = result.verdict;
  if (verdict.status == Status::Pass) {
    ++outcome.passed;
  } else if (result.waived()) {
    ++outcome.waived;
  } else if (verdict.status == Status::Unsupported ||
             verdict.failure.kind == FailureKind::Required) {
    ++outcome.declined;
  } else {
    ++outcome.failed;
  }
}

bool was_tested(const ClaimOutcome& outcome) {
  return outcome.passed + outcome.failed + outcome.declined > 0;
}

std::optional<std::string> why_untested(const ClaimOutcome& outcome, bool is_pattern) {
  if (was_tested(outcome) && (is_pattern || outcome.untested_ops.empty())) return std::nullopt;
  if (!was_tested(outcome) && outcome.waived > 0)
    return "matches only cases that take --all-rules to be sent";
  if (is_pattern) return "matches no selected case, or only graphs of other operations too";
  return fmt::format(
      "claims no case{}: none matches it that is free of `unsupported` lines and of operations "
      "that are not claimed",
      was_tested(outcome) ? " of " + outcome.untested_ops.front() : "");
}

}  // namespace

std::string ClaimOutcome::summary() const {
  if (!supported) return "left out";
  if (!was_tested(*this) && waived == 0) return "no case in this run";
  return fmt::format("{} passed, {} failed, {} declined{}", passed, failed, declined,
                     waived == 0 ? "" : fmt::format(", {} unsupported but not required", waived));
}

Requirements::Requirements(const std::vector<std::string>& patterns, const ClaimsFile& file)
    : of_file_(parse_claims(file)), of_patterns_{.reach = Claims::Reach::Suite} {
  for (const std::string& pattern : patterns) {
    if (std::ranges::count(of_patterns_.all, pattern, &Claim::text) > 0) continue;
    try {
      of_patterns_.all.push_back(
          {std::string(kRequireOption), pattern, true, parse_requirement(pattern)});
    } catch (const FormatError& error) {
      throw FormatError(fmt::format("{}: {}", kRequireOption, error.what()));
    }
  }
  // As a results file has them, so that `merge` gives what the run gave.
  std::ranges::sort(of_patterns_.all, {}, &Claim::text);
}

bool Requirements::enforce(Result& result, const RunRecord& record) const {
  Verdict& verdict = result.verdict;
  const bool at_last = result.flaky() && result.attempts.back() == Status::Unsupported;
  if (result.waived() || (verdict.status != Status::Unsupported && !at_last)) return false;
  std::string cause;
  if (const auto lines = of_file_.behind(result, record); !lines.empty()) {
    cause = "claimed at " + of_file_.all[lines.front()].place;
  } else if (const auto patterns = of_patterns_.behind(result, record); !patterns.empty()) {
    cause = "required by '" + of_patterns_.all[patterns.front()].text + "'";
  } else {
    return false;
  }
  if (at_last) {
    result.attempts.back() = Status::Fail;
    if (!must_be_named(verdict.failure.kind)) verdict.failure.kind = FailureKind::Required;
    return false;
  }
  verdict.status = Status::Fail;
  verdict.failure.kind = FailureKind::Required;
  verdict.message =
      "it is unsupported, and " + cause + (verdict.message.empty() ? "" : ": " + verdict.message);
  return true;
}

std::vector<ClaimOutcome> Requirements::outcomes(const RunRecord& record) const {
  std::vector<ClaimOutcome> found;
  for (const Claims* claims : {&of_file_, &of_patterns_}) {
    const size_t first = found.size();
    for (const Claim& claim : claims->all) {
      found.push_back({claim.place, claim.text, claim.supported});
      const Term* ops = claim.selectors.front().find(Term::Key::Op);
      if (ops != nullptr) found.back().untested_ops = ops->values;
    }
    for (const Result& result : record.run.results) {
      if (is_about_process(result)) continue;
      for (const size_t position : claims->behind(result, record))
        count_result(found[first + position], result);
    }
  }
  return found;
}

std::optional<std::string> untested_claim(const std::vector<ClaimOutcome>& outcomes,
                                          const RunRecord& record, bool is_fuzzed) {
  const Selection& selection = record.selection;
  const bool is_whole_suite = record.is_built_in() && !is_fuzzed && selection.ops.empty() &&
                              selection.filter.empty() && !selection.quick &&
                              !selection.feature_level;
  bool file_was_tested = false;
  for (const ClaimOutcome& outcome : outcomes) {
    const bool is_pattern = outcome.place == kRequireOption;
    file_was_tested = file_was_tested || (!is_pattern && was_tested(outcome));
    if (!outcome.supported || !(is_pattern || is_whole_suite)) continue;
    if (const auto cause = why_untested(outcome, is_pattern))
      return fmt::format("{}{} '{}' {}", outcome.place, is_pattern ? "" : ":", outcome.text,
                         *cause);
  }
  if (!record.claims.is_given() || file_was_tested) return std::nullopt;
  return record.claims.path + ": claims no case of this run";
}

Json claims_json(const std::vector<ClaimOutcome>& outcomes) {
  Json list = Json::array();
  for (const ClaimOutcome& outcome : outcomes) {
    list.push_back({{"place", outcome.place},
                    {"text", outcome.text},
                    {"outcome", outcome.summary()},
                    {"pass", outcome.passed},
                    {"fail", outcome.failed},
                    {"declined", outcome.declined}});
  }
  return list;
}

}  // namespace nnconform
