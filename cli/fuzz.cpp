#include <fmt/core.h>

#include "cli/console.h"
#include "harness/output/rerun.h"
#include "harness/output/run_report.h"
#include "harness/results/text_budget.h"
#include "harness/runner/process_results.h"

namespace nnconform::cli {
namespace {

std::vector<Group> group_failures(const Options& options, const Fuzzer& fuzzer, const Run& run) {
  Triage triage(options.driver, options.shrink_seconds);
  const auto redraw = [&](const Result& r) { return fuzzer.draw(Fuzzer::number_of(r.name)); };
  std::vector<const Result*> graphs;
  for (const Result& result : run.results) {
    if (!is_failure(result.verdict.status) || is_about_process(result)) continue;
    if (Built built = redraw(result); built.steps.size() == 1) {
      triage.add(result, std::move(built));
    } else {
      graphs.push_back(&result);
    }
  }
  // Last, when most of them can join the group of one of their steps.
  for (const Result* result : graphs) triage.add(*result, redraw(*result));
  return std::move(triage).groups();
}

}  // namespace

int fuzz(const Options& options) {
  RunReport report(report_settings(options));
  const uint64_t seed = options.selection.suite.seed;
  const Fuzzer fuzzer(options.selection);
  const Requirements requirements({}, options.claims);
  RunRecord record{.selection = options.selection, .claims = options.claims};
  FuzzedCases cases(fuzzer, *options.fuzz);
  fmt::print("seed {}\n", seed);
  Console console(options);
  TextBudget budget;
  const auto amend = [&](Result& result) {
    requirements.enforce(result, record);
    if (is_failure(result.verdict.status) && !is_about_process(result)) {
      result.rerun = refuzz_command(report.settings().invocation, record, result);
    }
    budget.trim(result);
  };
  const bool with_facts = report.has_files() || options.claims.is_given();
  record.run = run_cases(cases, options.driver,
                         {.jobs = options.jobs, .with_facts = with_facts, .amend = amend}, console);
  console.summarize();
  if (console.tally().failures() > 0) {
    console.announce_shrinking();
    report.add_groups(group_failures(options, fuzzer, record.run), nullptr);
  }
  return report.finish(record);
}

}  // namespace nnconform::cli
