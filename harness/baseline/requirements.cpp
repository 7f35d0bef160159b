#include "harness/baseline/requirements.h"

#include <algorithm>

#include "harness/baseline/allowance.h"
#include "harness/runner/case_facts.h"
#include "harness/terms/words.h"
#include "model/format_error.h"

namespace nnconform {
namespace {

Selector parse_requirement(const std::string& pattern) {
  const std::vector<std::string_view> parts = split_at(' ', pattern);
  if (std::any_of(parts.begin(), parts.end(), is_known_condition)) {
    return parse_selector(split_words(pattern).words);
  }
  std::vector<std::string> ops;
  for (const std::string_view name : split_at(',', pattern)) {
    auto op = spelled_op(name);
    if (!op) return {{name_term(pattern)}};
    ops.push_back(std::move(*op));
  }
  return {{op_term(std::move(ops))}};
}

}  // namespace

Requirements::Requirements(const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) {
    try {
      patterns_.emplace_back(pattern, parse_requirement(pattern));
    } catch (const FormatError& error) {
      throw FormatError(std::string("--require: ") + error.what());
    }
  }
}

// A claim about one operation says nothing of those that the suite puts beside it in a graph.
bool Requirements::claims_other_operations(const Result& result, const RunRecord& record) const {
  if (!record.is_built_in()) return true;
  return std::ranges::all_of(options_in(result.facts), [&](const Option& option) {
    if (!option.name.starts_with(kWithOption)) return true;
    Result other = result;
    other.op = option.name.substr(kWithOption.size());
    const auto claims = [&](const auto& pattern) { return pattern.second.matches(other, record); };
    other.name.replace(0, other.name.find_first_of("-/"), other.op);
    return std::ranges::any_of(patterns_, claims);
  });
}

bool Requirements::enforce(Result& result, const RunRecord& record) const {
  Verdict& verdict = result.verdict;
  const bool at_last = result.flaky() && result.attempts.back() == Status::Unsupported;
  if (result.waived() || (verdict.status != Status::Unsupported && !at_last)) return false;
  const auto found = std::find_if(patterns_.begin(), patterns_.end(), [&](const auto& pattern) {
    return pattern.second.matches(result, record);
  });
  if (found == patterns_.end() || !claims_other_operations(result, record)) return false;
  if (at_last) {
    result.attempts.back() = Status::Fail;
    if (!must_be_named(verdict.failure.kind)) verdict.failure.kind = FailureKind::Required;
    return false;
  }
  verdict.status = Status::Fail;
  verdict.failure.kind = FailureKind::Required;
  verdict.message = "it is unsupported, and required by '" + found->first + "'" +
                    (verdict.message.empty() ? "" : ": " + verdict.message);
  return true;
}

std::optional<std::string> Requirements::find_idle(const RunRecord& record) const {
  for (const auto& pattern : patterns_) {
    const auto matches = [&](const Result& each) { return pattern.second.matches(each, record); };
    if (std::none_of(record.run.results.begin(), record.run.results.end(), matches)) {
      return pattern.first;
    }
  }
  return std::nullopt;
}

}  // namespace nnconform
