#include "harness/causes/symptom.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/report/cause_line.h"
#include "harness/runner/case_facts.h"
#include "harness/terms/selector.h"
#include "harness/terms/words.h"

namespace nnconform::causes {
namespace {

constexpr size_t kWordsThatNameCause = 2;

// One fault may give any wrong answer, depending on the case.
FailureKind family_of(FailureKind kind) {
  return kind >= FailureKind::Bias && kind <= FailureKind::Shape ? FailureKind::Values : kind;
}

// One cause may name each operation and type that it strikes.
bool is_of_the_case(const std::string& word, const Result& result) {
  static const std::set<std::string_view> types = {"bool", "double", "float",
                                                   "half", "int",    "tensor"};
  const auto is_other_op = [&](const Option& option) {
    return option.name.starts_with(kWithOption) &&
           same_ignoring_case(option.name.substr(kWithOption.size()), word);
  };
  return types.contains(word) || same_ignoring_case(word, result.op) ||
         std::ranges::any_of(options_in(result.facts), is_other_op);
}

}  // namespace

Symptom symptom_of(const Result& result) {
  const auto& [status, message, log, detail, failure] = result.verdict;
  if (result.flaky()) return {fmt::format("flaky {}", to_string(status))};
  const bool is_accepted = failure.kind == FailureKind::Accepted;
  const std::string_view line = is_accepted
                                    ? std::string_view(message)
                                    : cause_line(status, to_string(failure.kind), message, log);
  std::vector<std::string> words = telling_words(line);
  std::erase_if(words, [&](const std::string& word) { return is_of_the_case(word, result); });
  const std::set<std::string> said(words.begin(), words.end());
  const bool names_cause = said.size() >= kWordsThatNameCause;
  // An engine meets one error when it loads some models, and when it runs others.
  const std::string_view kind = names_cause ? "" : to_string(family_of(failure.kind));
  const std::string signal =
      status == Status::Crash && !names_cause ? message.substr(0, message.rfind(" in '")) : "";
  return {fmt::format("{} {} {} {}", to_string(status), kind, signal, fmt::join(said, " ")),
          names_cause};
}

bool fail_alike(const Verdict& a, const Verdict& b) {
  const auto sort_of = [](FailureKind kind) {
    return kind == FailureKind::Refused ? FailureKind::Execution : family_of(kind);
  };
  return a.status == b.status && sort_of(a.failure.kind) == sort_of(b.failure.kind);
}

}  // namespace nnconform::causes
