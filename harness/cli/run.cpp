#include "harness/cli/commands.h"
#include "harness/cli/console.h"
#include "harness/cli/report_file.h"
#include "model/json_view.h"

namespace nnconform::cli {
namespace {

Json to_json(const Options& options, const Run& run, const Tally& tally) {
  Json json = {{"format", kReportFormat},
               {"driver", {{"name", run.driver.name}, {"version", run.driver.version}}},
               {"results", Json::array()},
               {"errors", run.errors}};
  for (size_t status = 0; status < kStatusNames.size(); ++status) {
    json["summary"][std::string(kStatusNames[status])] = tally.counts[status];
  }
  for (const Result& result : run.results) {
    const auto& [status, message, log] = result.verdict;
    Json entry = {{"name", result.name},
                  {"status", to_string(status)},
                  {"op", result.op},
                  {"origin", result.origin}};
    if (!message.empty()) entry["message"] = message;
    if (!log.empty()) entry["log"] = log;
    if (is_failure(status)) entry["rerun"] = rerun_command(options, result);
    json["results"].push_back(std::move(entry));
  }
  return json;
}

}  // namespace

int run(const Options& options) {
  const ReportFile report(options.json);
  const auto cases = open_cases(options.selection);
  Console console(options);
  const Run run = run_cases(*cases, options.driver, options.jobs, console);
  const Tally& tally = console.tally();
  if (tally.total() > 0) console.summarize();
  if (report.wanted()) report.write(dump_json(to_json(options, run, tally), 1));

  if (!run.errors.empty()) {
    print_error("nnconform", std::to_string(run.errors.size()) + " case(s) could not be loaded");
    return kCannotWork;
  }
  if (tally.total() == 0) return nothing_selected();
  if (tally.total() == tally[Status::Unsupported]) {
    print_error("nnconform", "no case reached a verdict; --verbose says why each is unsupported");
    return kSomethingFailed;
  }
  return tally.failures() > 0 ? kSomethingFailed : kAllIsWell;
}

}  // namespace nnconform::cli
