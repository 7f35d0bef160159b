#include "harness/output/gate_text.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "harness/baseline/result_index.h"
#include "harness/baseline/suite_line.h"
#include "harness/output/text.h"

namespace nnconform {
namespace {

constexpr size_t kFindingsShownForOp = 10;

std::string describe_result(const Result& result) {
  std::string text = result.flaky() ? "flaky (" + attempts_text(result) + ")"
                                    : std::string(to_string(result.verdict.status));
  const auto& [kind, size] = result.verdict.failure;
  if (kind != FailureKind::None) text += fmt::format(" kind={}", to_string(kind));
  return size > 0 ? text + fmt::format(" error={:.3g}", size) : text;
}

std::string describe_finding(const Result& result, const Gate& gate, const Gate::Finding& finding,
                             const std::string& path) {
  std::string text = fmt::format("{}: {}, expected {}", result.name, describe_result(result),
                                 finding.expected.text());
  if (finding.entry) {
    const Entry& entry = gate.baseline.entries[*finding.entry];
    text += fmt::format("{} ({}:{})", entry.allows.terms_text(), path, entry.line);
  }
  if (result.verdict.status == Status::Unsupported && !result.verdict.message.empty()) {
    text += ": " + result.verdict.message;
  }
  return text;
}

void print_findings(std::string_view heading, const ResultList& positions, const Gate& gate,
                    const RunRecord& record, const GateSettings& settings) {
  std::map<std::string_view, ResultList> by_op;
  for (const size_t position : positions)
    by_op[record.run.results[position].op].push_back(position);
  for (const auto& [op, of_op] : by_op) {
    fmt::print("{} in {}: {}\n", heading, op.empty() ? "no operation" : printable(op),
               of_op.size());
    const size_t shown =
        settings.verbose ? of_op.size() : std::min(of_op.size(), kFindingsShownForOp);
    for (const size_t position : std::span(of_op).first(shown)) {
      fmt::print("  {}\n", printable(describe_finding(record.run.results[position], gate,
                                                      gate.findings[position], settings.baseline)));
    }
    if (shown < of_op.size())
      fmt::print("  and {} more; --verbose shows them\n", of_op.size() - shown);
  }
}

}  // namespace

// The worst comes last, where a log is read from.
void print_gate(const Gate& gate, const RunRecord& record, const GateSettings& settings) {
  std::map<Outcome, ResultList> found;
  for (size_t position = 0; position < gate.findings.size(); ++position) {
    const Outcome outcome = gate.findings[position].outcome;
    if (outcome > Outcome::Expected || record.run.results[position].flaky()) {
      found[outcome].push_back(position);
    }
  }
  print_findings("flaky, as the baseline allows,", found[Outcome::Expected], gate, record,
                 settings);
  for (const size_t position : gate.stale) {
    const Entry& entry = gate.baseline.entries[position];
    fmt::print("stale: {}\n",
               printable(fmt::format("{}:{}: {}", settings.baseline, entry.line, entry.text())));
  }
  print_findings("changed, and no worse,", found[Outcome::Changed], gate, record, settings);
  print_findings("unexpected passes", found[Outcome::UnexpectedPass], gate, record, settings);
  print_findings("regressions", found[Outcome::Regression], gate, record, settings);
  if (gate.other_suite) {
    fmt::print(
        "note: the baseline's suite is '{}' and this run's is '{}', so no entry for another "
        "case is stale or dropped\n",
        printable(gate.baseline.suite), printable(suite_name(record)));
  }
  const std::vector<Entry>& entries = gate.baseline.entries;
  const auto is_old = [](const Entry& entry) { return entry.allows.awaits_upgrade; };
  if (gate.baseline.format < kBaselineFormat
          ? !entries.empty()
          : std::any_of(entries.begin(), entries.end(), is_old)) {
    fmt::print(
        "note: entries of format 1 excuse a wrong answer of any size; --update-baseline records "
        "each failure\n");
  }
  fmt::print(
      "baseline: {} regressions, {} unexpected passes, {} changed, {} stale entries, {} expected\n",
      gate.count(Outcome::Regression), gate.count(Outcome::UnexpectedPass),
      gate.count(Outcome::Changed), gate.stale.size(), gate.count(Outcome::Expected));
}

}  // namespace nnconform
