#include "harness/cli/saved_run.h"

#include <filesystem>

#include <fmt/core.h>

#include "harness/cli/text.h"
#include "harness/gate/record_json.h"
#include "harness/gate/results_file.h"

namespace nnconform::cli {
namespace {

bool can_be_read_twice(const Selection& selection) {
  return std::all_of(selection.paths.begin(), selection.paths.end(), [](const std::string& path) {
    return path != "-" && !path.starts_with("/dev/std") && !std::filesystem::is_other(path);
  });
}

// Files are only cut into cases here, which is quick beside parsing them.
std::string digest_in_advance(const Selection& selection) {
  const auto cases = open_cases(selection);
  while (!selection.paths.empty() && cases->next()) {
  }
  return cases->digest();
}

}  // namespace

SavedRun::SavedRun(const Options& options, const std::string& output, RunRecord& record,
                   TextBudget& budget, RunObserver& observer)
    : record_(record), observer_(observer) {
  if (output.empty() || !can_be_read_twice(options.selection)) {
    if (!options.resume) return;
    throw std::runtime_error(
        output.empty()
            ? "--resume needs the --json FILE of the interrupted run"
            : "--resume cannot tell whether a pipe gives the same cases; put them in a file");
  }
  record.suite_digest = digest_in_advance(options.selection);
  record.driver_digest = digest_of_driver(options.driver.driver);
  journal_.emplace(output + ".partial");
  if (options.resume) take_up(output == options.json ? output : "", budget);
}

void SavedRun::take_up(const std::string& json, TextBudget& budget) {
  earlier_path_ = journal_->path();
  earlier_ = journal_->read(budget);
  // A scheduler may start a job again that had in fact ended.
  if (!earlier_ && std::filesystem::exists(json)) {
    earlier_path_ = json;
    earlier_ = read_results(json, budget);
  }
  if (!earlier_) {
    fmt::print("there is nothing to resume in {}; starting from the first case\n",
               printable(earlier_path_));
    return;
  }
  record_.processors = earlier_->processors;
  for (const Result& result : earlier_->run.results) finished_names_.insert(result.name);
}

std::vector<Result> SavedRun::finished_results() const {
  return earlier_ ? earlier_->run.results : std::vector<Result>();
}

void SavedRun::started(const protocol::DriverInfo& driver) {
  record_.run.driver = driver;
  if (earlier_) {
    if (const auto difference =
            first_difference(*earlier_, earlier_path_, record_, "this run", {})) {
      throw std::runtime_error("cannot resume: " + *difference +
                               "; leave out --resume to start again");
    }
  }
  const bool goes_on = earlier_ && earlier_path_ == journal_->path();
  if (journal_) journal_->begin(record_, goes_on);
  observer_.started(driver);
  if (!earlier_) return;
  fmt::print("resuming with {} results from {}\n", finished_names_.size(),
             printable(earlier_path_));
  for (const Result& result : earlier_->run.results) {
    if (!goes_on) journal_->add(result);
    observer_.finished(result);
  }
  earlier_.reset();
}

void SavedRun::finished(const Result& result) {
  if (journal_) journal_->add(result);
  observer_.finished(result);
}

void SavedRun::discard() {
  if (journal_) journal_->remove();
}

}  // namespace nnconform::cli
