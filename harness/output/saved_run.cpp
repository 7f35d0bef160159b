#include "harness/output/saved_run.h"

#include <filesystem>

#include <fmt/core.h>

#include "harness/output/earlier_outputs.h"
#include "harness/output/text.h"
#include "harness/results/record_json.h"
#include "harness/results/results_file.h"

namespace nnconform {
namespace {

// Files are only cut into cases here, which is quick beside parsing them.
std::string digest_in_advance(const Selection& selection) {
  const auto cases = open_cases(selection);
  while (!selection.paths.empty() && cases->next()) {
  }
  return cases->digest();
}

[[noreturn]] void refuse_to_resume(const std::string& cause) {
  throw std::runtime_error("cannot resume: " + cause + "; leave out --resume to start again");
}

}  // namespace

SavedRun::SavedRun(const RunReport& report, bool resume, RunRecord& record, TextBudget& budget,
                   RunObserver& observer)
    : baseline_(report.baseline()), record_(record), observer_(observer) {
  const std::string output = report.first_file();
  const std::string& json = report.settings().files.json;
  if (!output.empty() || !json.empty()) {
    record.driver_digest = digest_of_driver(record.driver.driver);
    watch_.emplace(record.build);
  }
  if (output.empty() || !can_be_read_twice(record.selection)) {
    if (!resume) return;
    throw std::runtime_error(
        output.empty()
            ? "--resume needs the --json FILE of the interrupted run"
            : "--resume cannot tell whether a pipe gives the same cases; put them in a file");
  }
  record.suite_digest = digest_in_advance(record.selection);
  journal_.emplace(journal_beside(output));
  if (resume) take_up(output == json ? output : "", budget);
}

void SavedRun::take_up(const std::string& json, TextBudget& budget) {
  earlier_path_ = journal_->path();
  earlier_ = journal_->read(budget);
  // A scheduler may start a job again that had in fact ended.
  if (!earlier_ && std::filesystem::exists(json) &&
      std::filesystem::exists(superseded_results(json))) {
    earlier_path_ = superseded_results(json);
    earlier_ = read_results(earlier_path_, budget);
  }
  if (!earlier_) {
    fmt::print("there is nothing to resume in {}; starting from the first case\n",
               printable(earlier_path_));
    return;
  }
  record_.processors = earlier_->processors;
}

std::vector<Result> SavedRun::take_finished_results() {
  return earlier_ ? std::move(earlier_->run.results) : std::vector<Result>();
}

void SavedRun::check_build() const {
  if (const auto file = change_since(earlier_->build, record_.build)) {
    refuse_to_resume(
        fmt::format("the driver of {} is another build than that of this run: {} differs",
                    earlier_path_, *file));
  }
}

void SavedRun::check_earlier_run() {
  if (const auto difference = first_difference(*earlier_, earlier_path_, record_, "this run", {})) {
    refuse_to_resume(*difference);
  }
  check_build();
  // With no case left to run, nothing would show a change.
  const auto doubt = doubt_about(earlier_->build, record_.build);
  if (doubt && earlier_path_ != journal_->path()) {
    fmt::print("{} cannot be shown to be of this driver, since {}; starting from the first case\n",
               printable(earlier_path_), printable(*doubt));
    earlier_.reset();
    return;
  }
  record_.build.is_local = record_.build.is_local && earlier_->build.is_local;
  record_.build.later = earlier_->build.later;
  for (const Result& result : earlier_->run.results) finished_names_.insert(result.name);
}

void SavedRun::started(const protocol::DriverInfo& driver) {
  record_.run.driver = driver;
  baseline_.check_run(record_);
  if (watch_) watch_->started(record_.driver, driver);
  if (earlier_) check_earlier_run();
  const bool goes_on = earlier_ && earlier_path_ == journal_->path();
  if (journal_) {
    journal_->begin(record_, goes_on);
    note_.emplace(fmt::format(
        "interrupted; the results so far are in {}. Repeat the command with --resume to finish it.",
        printable(journal_->path())));
  }
  observer_.started(driver);
  if (!earlier_) return;
  fmt::print("resuming with {} results from {}\n", finished_names_.size(),
             printable(earlier_path_));
  for (const Result& result : earlier_->run.results) {
    if (!goes_on) journal_->add(result);
    observer_.finished(result);
  }
}

void SavedRun::finished(const Result& result) {
  if (watch_ && watch_->finished(result) && journal_) {
    if (earlier_) check_build();
    journal_->begin(record_, true);
  }
  if (journal_) journal_->add(result);
  observer_.finished(result);
}

void SavedRun::discard() {
  note_.reset();
  if (journal_) journal_->remove();
}

}  // namespace nnconform
