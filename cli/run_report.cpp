#include "cli/run_report.h"

#include <fmt/core.h>

#include "cli/earlier_outputs.h"
#include "cli/groups.h"
#include "cli/report_document.h"
#include "cli/rerun.h"
#include "harness/baseline/evidence.h"
#include "harness/report/formats.h"
#include "harness/results/results_file.h"

namespace nnconform::cli {
namespace {

Json group_json(const Options& options, const Group& group, const std::string& reproducer) {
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

int status_of(const RunRecord& record, const Gate* gate, const Options& options) {
  const Tally tally = tally_of(record.run.results);
  const bool is_part = record.selection.shard && record.selection.shard->count > 1;
  if (const auto lack = lack_of_verdicts(record.run.results);
      lack && !is_part && !options.update_baseline) {
    print_error("nnconform", *lack + "; --verbose says why each is unsupported");
    return kSomethingFailed;
  }
  return (gate != nullptr ? gate->passed() : tally.failures() == 0) ? kAllIsWell : kSomethingFailed;
}

}  // namespace

RunReport::RunReport(const Options& options)
    : options_(options),
      json_(options.json),
      junit_(options.junit),
      html_(options.html),
      markdown_(options.markdown),
      baseline_(options) {
  if (options.shrink) check_reproducer_folder(options.out);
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
    const std::string reproducer = write_reproducer(options_.out, group);
    fmt::print("\ngroup {} of {}: {}", groups_.size() + 1, groups.size(),
               describe_group(options_, group, reproducer));
    groups_.push_back(group_json(options_, group, reproducer));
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
  const int status = sound ? status_of(record, judged, options_) : kCannotWork;
  if (!has_files()) return status;

  Json summary = summary_json(record, judged, options_.baseline);
  summary["exit_status"] = status;
  if (options_.shrink) summary["groups"] = groups_;
  if (options_.fuzz) {
    summary.erase("run");
    summary["seed"] = options_.selection.suite.seed;
    summary["opset"] = options_.selection.suite.op_set_text();
  }
  write_files(std::move(summary), record.run.results, judged);
  return status;
}

void RunReport::write_files(Json summary, const std::vector<Result>& results,
                            const Gate* gate) const {
  if (json_.wanted()) {
    json_.write(format_results(summary, results, gate));
    remove_superseded_results(options_.json);
  }
  if (!junit_.wanted() && !html_.wanted() && !markdown_.wanted()) return;
  const std::array documents = {report_document(summary, results, gate)};
  if (junit_.wanted()) junit_.write(reports::as_junit(documents));
  if (markdown_.wanted()) markdown_.write(reports::as_markdown(documents));
  if (html_.wanted()) html_.write(reports::as_html(documents));
}

}  // namespace nnconform::cli
