#include "harness/cli/run_report.h"
#include "harness/fuzz/suite_failures.h"

namespace nnconform::cli {

int run(const Options& options) {
  RunReport report(options);
  const auto cases = open_cases(options.selection);
  Console console(options);
  SuiteFailures failures(*cases, console);
  const Run run = options.shrink ? run_cases(failures, options.driver, options.jobs, failures)
                                 : run_cases(*cases, options.driver, options.jobs, console);
  if (console.tally().total() > 0) console.summarize();
  if (options.shrink && console.tally().failures() > 0) {
    console.announce_shrinking();
    Triage triage(options.driver, options.shrink_seconds);
    failures.add_to(triage, run, options.selection.suite);
    report.add_groups(std::move(triage).groups());
  }
  return report.finish(run, console.tally());
}

}  // namespace nnconform::cli
