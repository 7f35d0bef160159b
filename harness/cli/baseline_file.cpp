#include "harness/cli/baseline_file.h"

#include <map>

#include <fmt/format.h>

#include "harness/cli/console.h"
#include "harness/cli/text.h"
#include "harness/gate/run_scope.h"
#include "harness/gate/update.h"

namespace nnconform::cli {
namespace {

constexpr size_t kFindingsShownForOp = 10;

std::string describe_finding(const Result& result, const Gate& gate, const Gate::Finding& finding,
                             const std::string& path) {
  std::string text = fmt::format("{}: {}, expected {}", result.name,
                                 result.flaky() ? "flaky (" + attempts_text(result) + ")"
                                                : std::string(to_string(result.verdict.status)),
                                 finding.expected.text());
  if (finding.entry)
    text += fmt::format(" ({}:{})", path, gate.baseline.entries[*finding.entry].line);
  if (result.verdict.status == Status::Unsupported && !result.verdict.message.empty()) {
    text += ": " + result.verdict.message;
  }
  return text;
}

void print_findings(std::string_view heading, const ResultList& positions, const Gate& gate,
                    const RunRecord& record, const Options& options) {
  std::map<std::string_view, ResultList> by_op;
  for (const size_t position : positions)
    by_op[record.run.results[position].op].push_back(position);
  for (const auto& [op, of_op] : by_op) {
    fmt::print("{} in {}: {}\n", heading, op.empty() ? "no operation" : printable(op),
               of_op.size());
    const size_t shown =
        options.verbose ? of_op.size() : std::min(of_op.size(), kFindingsShownForOp);
    for (const size_t position : std::span(of_op).first(shown)) {
      fmt::print("  {}\n", printable(describe_finding(record.run.results[position], gate,
                                                      gate.findings[position], options.baseline)));
    }
    if (shown < of_op.size())
      fmt::print("  and {} more; --verbose shows them\n", of_op.size() - shown);
  }
}

// The worst comes last, where a log is read from.
void print_gate(const Gate& gate, const RunRecord& record, const Options& options) {
  std::map<Outcome, ResultList> found;
  for (size_t position = 0; position < gate.findings.size(); ++position) {
    const Outcome outcome = gate.findings[position].outcome;
    if (outcome > Outcome::Expected || record.run.results[position].flaky()) {
      found[outcome].push_back(position);
    }
  }
  print_findings("flaky, as the baseline allows,", found[Outcome::Expected], gate, record, options);
  for (const size_t position : gate.stale) {
    const Entry& entry = gate.baseline.entries[position];
    fmt::print("stale: {}\n",
               printable(fmt::format("{}:{}: {}", options.baseline, entry.line, entry.text())));
  }
  print_findings("changed, and no worse,", found[Outcome::Changed], gate, record, options);
  print_findings("unexpected passes", found[Outcome::UnexpectedPass], gate, record, options);
  print_findings("regressions", found[Outcome::Regression], gate, record, options);
  if (gate.other_suite) {
    fmt::print(
        "note: the baseline's suite is '{}' and this run's is '{}', so no entry for another "
        "case is stale or dropped\n",
        printable(gate.baseline.suite), printable(suite_name(record)));
  }
  fmt::print(
      "baseline: {} regressions, {} unexpected passes, {} changed, {} stale entries, {} expected\n",
      gate.count(Outcome::Regression), gate.count(Outcome::UnexpectedPass),
      gate.count(Outcome::Changed), gate.stale.size(), gate.count(Outcome::Expected));
}

}  // namespace

BaselineFile::BaselineFile(const Options& options)
    : options_(options), output_(options.update_baseline ? options.baseline : "") {
  namespace fs = std::filesystem;
  if (options.baseline.empty()) return;
  if (!options.update_baseline && !fs::exists(options.baseline)) {
    throw std::runtime_error(options.baseline + ": no such file; --update-baseline makes one");
  }
  const bool is_new =
      options.update_baseline &&
      (output_.is_stream() || !fs::exists(options.baseline) || fs::is_empty(options.baseline));
  if (!is_new) baseline_ = read_baseline(options.baseline);
}

bool BaselineFile::is_news(const Result& result, const RunRecord& record) const {
  return !baseline_ || outcome_of(result, *baseline_, record) == Outcome::Regression;
}

std::optional<Gate> BaselineFile::judge(const RunRecord& record, bool is_sound) const {
  if (options_.update_baseline && !is_sound) {
    print_error("nnconform", options_.baseline + " is not updated from a run with errors");
  }
  std::optional<Baseline> baseline =
      options_.update_baseline && is_sound ? update(record) : baseline_;
  if (!baseline || record.run.results.empty()) return std::nullopt;
  Gate gate(std::move(*baseline), record, options_.strict);
  print_gate(gate, record, options_);
  return gate;
}

Baseline BaselineFile::update(const RunRecord& record) const {
  const std::string text =
      updated_baseline(baseline_ ? *baseline_ : new_baseline(suite_name(record)), record);
  Baseline updated = parse_baseline(text, options_.baseline);
  const bool same = baseline_ && baseline_->lines == updated.lines;
  if (!same) output_.write(std::string_view(text).substr(0, text.size() - 1));
  fmt::print("{} {}: {} entries\n", same ? "nothing to update in" : "wrote",
             printable(options_.baseline), updated.entries.size());
  return updated;
}

}  // namespace nnconform::cli
