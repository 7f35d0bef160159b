#include "harness/output/run_report.h"

#include <fmt/core.h>

#include "harness/baseline/evidence.h"
#include "harness/baseline/gate_json.h"
#include "harness/claims/requirements.h"
#include "harness/output/earlier_outputs.h"
#include "harness/output/exit_status.h"
#include "harness/output/groups.h"
#include "harness/output/report_document.h"
#include "harness/output/reproducers.h"
#include "harness/output/text.h"
#include "harness/report/formats.h"
#include "harness/report/selection.h"
#include "harness/results/record_json.h"
#include "harness/results/results_file.h"

namespace nnconform {
namespace {

void print_claims(const std::vector<ClaimOutcome>& outcomes) {
  for (const ClaimOutcome& outcome : outcomes)
    fmt::print("{}\n", printable(outcome.place + ": " + outcome.text + ": " + outcome.summary()));
}

// Says why, if the run cannot stand for its selection.
bool is_sound(const RunRecord& record, const std::vector<ClaimOutcome>& claims, bool may_be_empty,
              bool is_fuzzed) {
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
  const auto untested =
      record.selection.shard ? std::nullopt : untested_claim(claims, record, is_fuzzed);
  if (untested) print_error("nnconform", *untested);
  return !untested;
}

int status_of(const RunRecord& record, const Gate* gate, bool updates) {
  const Tally tally = tally_of(record.run.results);
  const bool is_part = record.selection.shard && record.selection.shard->count > 1;
  if (const auto lack = lack_of_verdicts(record.run.results); lack && !is_part && !updates) {
    print_error("nnconform", *lack + "; --verbose says why the driver declined each");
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

void RunReport::add_groups(std::vector<Group> groups, const RunRecord* record) {
  std::stable_sort(groups.begin(), groups.end(), [](const Group& a, const Group& b) {
    return a.members.size() > b.members.size();
  });
  std::optional<causes::Census> census;
  if (record != nullptr) census.emplace(baseline_.census_of(*record));
  Json added = Json::array();
  for (const Group& group : groups) {
    const std::string reproducer =
        write_reproducer(settings_.reproducers.value(), group, settings_.invocation.driver);
    added.push_back(
        shrunk_group_json(settings_.invocation, group, reproducer, census ? &*census : nullptr));
  }
  print_groups(added, settings_.gate.verbose);
  groups_.insert(groups_.end(), added.begin(), added.end());
}

void RunReport::group_by_cause(const RunRecord& record, bool quietly) {
  if (settings_.reproducers || tally_of(record.run.results).failures() == 0) return;
  causes::Census census = baseline_.census_of(record);
  Json groups = groups_by_cause(census);
  // The update writes its own entries, after which no failure is unexpected.
  if (settings_.gate.update) {
    for (Json& group : groups) group.erase("baseline");
  }
  if (!quietly) print_groups(groups, settings_.gate.verbose);
  if (!settings_.gate.update) groups_ = std::move(groups);
}

int RunReport::finish(const RunRecord& record, bool may_be_empty) const {
  const auto claims = Requirements(record.required, record.claims).outcomes(record);
  if (record.claims.is_given()) print_claims(claims);
  bool sound = is_sound(record, claims, may_be_empty, settings_.is_fuzzed);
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
  if (!claims.empty()) summary["claims"] = claims_json(claims);
  summary["exit_status"] = status;
  summary["groups"] = groups_;
  if (settings_.is_fuzzed) {
    summary.erase("run");
    summary["seed"] = record.selection.suite.seed;
    summary["ops"] = record.selection.ops;
    if (record.claims.is_given()) summary["claims_file"] = record.claims.path;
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

std::string selection_text(const RunRecord& record) {
  const Json header = header_json(record);
  return reports::selection_text(JsonView(header));
}

}  // namespace nnconform
