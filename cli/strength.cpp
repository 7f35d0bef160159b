#include "harness/quality/strength.h"

#include <map>

#include <fmt/core.h>

#include "cli/commands.h"
#include "formats/json/json_view.h"
#include "harness/output/report_file.h"
#include "harness/output/text.h"

namespace nnconform::cli {
namespace {

struct Score {
  size_t caught = 0;
  size_t total = 0;

  void add(const FaultOutcome& outcome) {
    ++total;
    caught += outcome.caught_by.empty() ? 0 : 1;
  }
  double percent() const {
    return 100.0 * static_cast<double>(caught) / static_cast<double>(total);
  }
};

struct Scores {
  Score all;
  Score reported;
  std::map<std::string, Score> by_op;
  std::map<std::string, Score> by_kind;
  size_t excluded = 0;
  size_t wrongly_excluded = 0;
};

Scores score(const std::vector<FaultOutcome>& outcomes) {
  Scores scores;
  for (const FaultOutcome& outcome : outcomes) {
    const Fault& fault = outcome.fault;
    if (!fault.excluded.empty()) {
      ++scores.excluded;
      scores.wrongly_excluded += outcome.caught_by.empty() ? 0 : 1;
      continue;
    }
    scores.all.add(outcome);
    scores.by_op[fault.op].add(outcome);
    scores.by_kind[fault.reported ? "reported" : fault.kind()].add(outcome);
    if (fault.reported) scores.reported.add(outcome);
  }
  return scores;
}

void print_table(std::string_view heading, const std::map<std::string, Score>& rows) {
  fmt::print("{:<30}{:>8}{:>8}\n", heading, "caught", "faults");
  for (const auto& [name, row] : rows)
    fmt::print("{:<30}{:>8}{:>8}\n", name, row.caught, row.total);
  fmt::print("\n");
}

void print_outcome(const FaultOutcome& outcome, bool verbose) {
  const auto& [fault, caught_by] = outcome;
  if (fault.excluded.empty() && caught_by.empty()) {
    fmt::print("survived: {}\n", fault.id());
  } else if (!fault.excluded.empty() && !caught_by.empty()) {
    fmt::print("wrongly excluded, or wrongly failed: {} by {}\n", fault.id(), printable(caught_by));
  } else if (verbose) {
    fmt::print("{}: {} ({})\n", caught_by.empty() ? "excluded" : "caught", fault.id(),
               caught_by.empty() ? fault.excluded : printable(caught_by));
  }
}

Json to_json(const std::vector<FaultOutcome>& outcomes, const Scores& scores) {
  Json faults = Json::array();
  for (const auto& [fault, caught_by] : outcomes) {
    Json& entry = faults.emplace_back(Json{{"id", fault.id()},
                                           {"op", fault.op},
                                           {"kind", fault.kind()},
                                           {"reported", fault.reported},
                                           {"caught", !caught_by.empty()}});
    if (!caught_by.empty()) entry["caught_by"] = caught_by;
    if (!fault.excluded.empty()) entry["excluded"] = fault.excluded;
  }
  return {{"format", kReportFormat},
          {"summary",
           {{"caught", scores.all.caught},
            {"faults", scores.all.total},
            {"excluded", scores.excluded}}},
          {"faults", std::move(faults)}};
}

}  // namespace

int strength(const Options& options, const std::vector<std::string>& faults) {
  const ReportFile report(options.json);
  const std::vector<FaultOutcome> outcomes =
      measure_strength(options.selection, faults, options.jobs);
  const Scores scores = score(outcomes);
  print_table("operation", scores.by_op);
  print_table("kind", scores.by_kind);
  for (const FaultOutcome& outcome : outcomes) print_outcome(outcome, options.verbose);
  fmt::print(
      "{} of {} faults caught ({:.1f}%), with {} of {} that real drivers have had; {} excluded\n",
      scores.all.caught, scores.all.total, scores.all.percent(), scores.reported.caught,
      scores.reported.total, scores.excluded);
  if (report.wanted()) report.write(dump_json(to_json(outcomes, scores), 1));
  const bool too_weak = options.least_strength && (scores.all.percent() < *options.least_strength ||
                                                   scores.reported.caught < scores.reported.total);
  return too_weak || scores.wrongly_excluded > 0 ? kSomethingFailed : kAllIsWell;
}

int list_faults(const Options& options) {
  for (const OpTable* table : selected_ops(options.selection)) {
    for (const Fault& fault : faults_of(*table)) {
      fmt::print("{}{}\n", fault.id(),
                 fault.excluded.empty() ? "" : " (excluded: " + fault.excluded + ")");
    }
  }
  return kAllIsWell;
}

}  // namespace nnconform::cli
