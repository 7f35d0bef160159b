#include "harness/output/run_report.h"

#include <fmt/core.h>

#include "harness/baseline/evidence.h"
#include "harness/baseline/gate_json.h"
#include "harness/output/earlier_outputs.h"
#include "harness/output/exit_status.h"
#include "harness/output/groups.h"
#include "harness/output/report_document.h"
#include "harness/output/rerun.h"
#include "harness/output/text.h"
#include "harness/report/formats.h"
#include "harness/results/results_file.h"

namespace nnconform {
namespace {

Json group_json(const Invocation& invocation, const Group& group, const std::string& reproducer) {
  return {{"ops", group.ops},
          {"status", to_string(group.verdict.status)},
          {"condition", group.condition.text},
          {"terms", group.condition.selector.text()},
          {"cases", group.members},
          {"shrunk", group.shrunk},
          {"operations", describe_operations(group.test)},
          {"input_elements", input_elements(group.test)},
          {"message", group.verdict.message},
          {"reproducer", reproducer},
          {"rerun", replay_command(invocation, reproducer)}};
}

// Says why, if the run cannot stand for its selection.
bool is_sound(const RunRecord& record, bool may_be_empty) {
  const Run& run = record.run;
  if (!run.errors.empty()) {
    print_error("nnconform", std::to_string(run.errors.size()) + " case(s) could not be loaded");
    return false;
  }
  if (run.results.empty() && !may_be_empty) {
    nothing_selected();
    return false;
  }
  // Another shard may have the cases, which `merge` will see.
  const auto idle =
      record.selection.shard ? std::nullopt : Requirements(record.required).find_idle(record);
  if (idle) print_error("nnconform", "--require '" + *idle + "' matches no selected case");
  return !idle;
}

int status_of(const RunRecord& record, const Gate* gate, bool updates) {
  const Tally tally = tally_of(record.run.results);
  const bool is_part = record.selection.shard && record.selection.shard->count > 1;
  if (const auto lack = lack_of_verdicts(record.run.results); lack && !is_part && !updates) {
    print_error("nnconform", *lack + "; --verbose says why each is unsupported");
    return kSomethingFailed;
  }
  return (gate != nullptr ? gate->passed() : tally.failures() == 0) ? kAllIsWell : kSomethingFailed;
}

}  // namespace

RunReport::RunReport(ReportSettings settings)
    : settings_(std::move(settings)),
      json_(settings_.files.json),
      junit_(settings_.files.junit),
      html_(settings_.files.html),
      markdown_(settings_.files.markdown),
      baseline_(settings_.gate) {
  if (settings_.reproducers) check_reproducer_folder(*settings_.reproducers);
}

bool RunReport::has_files() const {
  return json_.wanted() || junit_.wanted() || html_.wanted() || markdown_.wanted();
}

std::string RunReport::first_file() const {
  for (const ReportFile* file : {&json_, &junit_, &html_, &markdown_}) {
    if (file->wanted() && !file->is_stream()) return file->path().string();
  }
  return "";
}

void RunReport::add_groups(std::vector<Group> groups) {
  std::stable_sort(groups.begin(), groups.end(), [](const Group& a, const Group& b) {
    return a.members.size() > b.members.size();
  });
  for (const Group& group : groups) {
    const std::string reproducer =
        write_reproducer(settings_.reproducers.value(), group, settings_.invocation.driver);
    fmt::print("\ngroup {} of {}: {}", groups_.size() + 1, groups.size(),
               describe_group(settings_.invocation, group, reproducer));
    groups_.push_back(group_json(settings_.invocation, group, reproducer));
  }
}

int RunReport::finish(const RunRecord& record, bool may_be_empty) const {
  bool sound = is_sound(record, may_be_empty);
  std::optional<Gate> gate;
  try {
    gate = baseline_.judge(record, sound);
  } catch (const std::runtime_error& error) {
    // The results are still written, for `merge` to gate once this is put right.
    print_error("nnconform", error.what());
    sound = false;
  }
  const Gate* const judged = gate ? &*gate : nullptr;
  const int status = sound ? status_of(record, judged, settings_.gate.update) : kCannotWork;
  if (!has_files()) return status;

  Json summary = summary_json(record);
  if (gate) summary["gate"] = gate_json(*gate, record, settings_.gate.baseline);
  summary["exit_status"] = status;
  if (settings_.reproducers) summary["groups"] = groups_;
  if (settings_.is_fuzzed) {
    summary.erase("run");
    summary["seed"] = record.selection.suite.seed;
    summary["opset"] = record.selection.suite.op_set_text();
    summary["precision"] = record.selection.suite.precision_text();
  }
  write_files(std::move(summary), record.run.results, judged);
  return status;
}

void RunReport::write_files(Json summary, const std::vector<Result>& results,
                            const Gate* gate) const {
  if (json_.wanted()) {
    json_.write(format_results(summary, results, [&](Json& result, size_t position) {
      if (gate != nullptr) add_finding(result, gate->findings[position]);
    }));
    remove_superseded_results(settings_.files.json);
  }
  if (!junit_.wanted() && !html_.wanted() && !markdown_.wanted()) return;
  const std::array documents = {report_document(summary, results, gate)};
  if (junit_.wanted()) junit_.write(reports::as_junit(documents));
  if (markdown_.wanted()) markdown_.write(reports::as_markdown(documents));
  if (html_.wanted()) html_.write(reports::as_html(documents));
}

}  // namespace nnconform
