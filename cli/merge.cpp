#include "harness/results/merge.h"

#include "cli/console.h"
#include "harness/output/rerun.h"
#include "harness/output/run_report.h"

namespace nnconform::cli {

int merge(const Options& options) {
  RunReport report(report_settings(options));
  const Requirements requirements(options.required);
  RunRecord record = merge_results(options.result_files);
  report.baseline().check_run(record);
  record.required.insert(record.required.end(), options.required.begin(), options.required.end());

  Options as_run = options;
  as_run.selection = record.selection;
  Console console(as_run,
                  [&](const Result& result) { return report.baseline().is_news(result, record); });
  console.started(record.run.driver);
  for (Result& result : record.run.results) {
    settle(result, requirements, record, report.settings().invocation);
    console.finished(result);
  }
  console.summarize(selection_text(record));
  report.group_by_cause(record);
  for (const std::string& error : record.run.errors) print_error("nnconform", error);
  return report.finish(record);
}

}  // namespace nnconform::cli
