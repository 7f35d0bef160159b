#include "harness/cli/run_report.h"

#include <fmt/core.h>

#include "harness/cli/groups.h"
#include "model/json_view.h"

namespace nnconform::cli {
namespace {

Json to_json(const Options& options, const Run& run, const Tally& tally) {
  Json json = {{"format", kReportFormat},
               {"driver", {{"name", run.driver.name}, {"version", run.driver.version}}},
               {"results", Json::array()},
               {"errors", run.errors}};
  if (options.fuzz) json["seed"] = options.selection.suite.seed;
  for (size_t status = 0; status < kStatusNames.size(); ++status) {
    json["summary"][std::string(kStatusNames[status])] = tally.counts[status];
  }
  for (const Result& result : run.results) {
    const auto& [status, message, log, detail] = result.verdict;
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

Json to_json(const Options& options, const Group& group, const std::string& reproducer) {
  return {{"ops", group.ops},
          {"status", to_string(group.verdict.status)},
          {"condition", group.condition.text},
          {"cases", group.members},
          {"shrunk", group.shrunk},
          {"operations", describe_operations(group.test)},
          {"input_elements", input_elements(group.test)},
          {"message", group.verdict.message},
          {"reproducer", reproducer},
          {"rerun", replay_command(options, reproducer)}};
}

}  // namespace

RunReport::RunReport(const Options& options) : options_(options), json_(options.json) {
  if (options.shrink) check_reproducer_folder(options.out);
}

void RunReport::add_groups(std::vector<Group> groups) {
  std::stable_sort(groups.begin(), groups.end(), [](const Group& a, const Group& b) {
    return a.members.size() > b.members.size();
  });
  for (Group& group : groups) {
    std::string reproducer = write_reproducer(options_.out, group);
    fmt::print("\ngroup {} of {}: {}", groups_.size() + 1, groups.size(),
               describe_group(options_, group, reproducer));
    groups_.push_back({std::move(group), std::move(reproducer)});
  }
}

int RunReport::finish(const Run& run, const Tally& tally) const {
  if (json_.wanted()) {
    Json json = to_json(options_, run, tally);
    if (options_.shrink) json["groups"] = Json::array();
    for (const auto& [group, path] : groups_) {
      json["groups"].push_back(to_json(options_, group, path));
    }
    json_.write(dump_json(json, 1));
  }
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
