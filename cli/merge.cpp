#include "harness/results/merge.h"

#include <fmt/core.h>

#include "cli/console.h"
#include "harness/claims/suite_fit.h"
#include "harness/output/rerun.h"
#include "harness/output/run_report.h"
#include "harness/runner/process_results.h"

namespace nnconform::cli {
namespace {

// Leaves what a run with these claims would have given.
void keep_claimed(RunRecord& record, const ClaimsFile& file, const Claims& claims) {
  if (record.claims.is_given()) {
    if (record.claims.lines == file.lines) return;
    throw std::runtime_error(
        fmt::format("the run had other claims than {}, from {}, so it may lack cases; run it again",
                    file.path, record.claims.path));
  }
  Selection claimed = record.selection;
  adopt_op_set(claimed, true, file);
  if (claimed.suite.version != record.selection.suite.version) {
    throw std::runtime_error(fmt::format("{}: its claims are about {}, and the run is of {}",
                                         file.path, claimed.suite.op_set_text(),
                                         record.selection.suite.op_set_text()));
  }
  check_claims(claims, record.selection, false);
  record.claims = file;
  std::erase_if(record.run.results, [&](const Result& result) {
    return !is_about_process(result) && !claims.contain(result, record);
  });
}

}  // namespace

int merge(const Options& options) {
  RunReport report(report_settings(options));
  const Requirements requirements(options.required, options.claims);
  RunRecord record = merge_results(options.result_files);
  if (options.claims.is_given()) keep_claimed(record, options.claims, requirements.of_file());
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
