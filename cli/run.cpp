#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/console.h"
#include "harness/check/graph_cases.h"
#include "harness/output/rerun.h"
#include "harness/output/run_report.h"
#include "harness/output/saved_run.h"
#include "harness/shrink/suite_failures.h"
#include "suite/common/letter_case.h"

namespace nnconform::cli {
namespace {

std::string processor_features(const Options& options) {
  if (!options.cpu_features) return local_processor_features();
  return lower_case(fmt::to_string(fmt::join(*options.cpu_features, " ")));
}

// Runs the cases, and shrinks what fails if that is asked.
void run_and_shrink(CaseSource& cases, RunPlan plan, SavedRun& saved, const Console& console,
                    RunReport& report, RunRecord& record, const Options& options) {
  SuiteFailures failures(cases, saved);
  record.run = options.shrink ? run_cases(failures, options.driver, std::move(plan), failures)
                              : run_cases(cases, options.driver, std::move(plan), saved);
  console.summarize(selection_text(record));
  if (options.shrink && console.tally().failures() > 0) {
    console.announce_shrinking();
    Triage triage(options.driver, options.shrink_seconds);
    failures.add_to(triage, record.run, options.selection.suite);
    report.add_groups(std::move(triage).groups(), &record);
  }
  report.group_by_cause(record);
}

}  // namespace

int run(const Options& options) {
  RunReport report(report_settings(options));
  const Requirements requirements(options.required, options.claims);
  RunRecord record{.version = NNCONFORM_VERSION,
                   .driver = options.driver,
                   .selection = options.selection,
                   .retries = options.retries,
                   .required = options.required,
                   .claims = options.claims};
  Console console(options,
                  [&](const Result& result) { return report.baseline().is_news(result, record); });
  TextBudget budget;
  SavedRun saved(report, options.resume, record, budget, console);
  const size_t processor = record.add_processor(processor_features(options));

  Selection selection = options.selection;
  selection.is_finished = [&](const std::string& name) { return saved.is_finished(name); };
  const auto cases = open_cases(selection);
  const auto amend = [&](Result& result) {
    result.processor = processor;
    settle(result, requirements, record, report.settings().invocation);
    budget.trim(result);
  };
  RunPlan plan{.jobs = options.jobs,
               .retries = options.retries,
               // Conditions are made of facts, and the reference has no failures to explain.
               .with_facts = options.driver.driver != DriverSettings().driver ||
                             report.has_files() || !options.baseline.empty() ||
                             !options.required.empty() || options.claims.is_given(),
               .reconsider = reconsider_graph,
               .amend = amend,
               .finished = [&] { return saved.take_finished_results(); }};
  run_and_shrink(*cases, std::move(plan), saved, console, report, record, options);
  if (report.has_files() && record.suite_digest.empty()) record.suite_digest = cases->digest();
  const int status = report.finish(record, cases->left_to_other_shards());
  saved.discard();
  return status;
}

}  // namespace nnconform::cli
