#include "harness/runner/runner.h"

#include <future>
#include <map>
#include <mutex>
#include <unordered_map>

#include "harness/runner/judge.h"

namespace nnconform {
namespace {

class Runner {
 public:
  Runner(CaseSource& cases, RunObserver& observer) : cases_(cases), observer_(observer) {}

  void work(DriverClient& driver) {
    while (const auto taken = take()) {
      const auto& [number, batch] = *taken;
      for (const Case& test : load(batch)) {
        if (!claim_name(test)) continue;
        Result result{test.name, subject_of(test), test.origin, batch.path, judge(test, driver)};
        const std::scoped_lock lock(report_mutex_);
        observer_.finished(result);
        results_[number].push_back(std::move(result));
      }
    }
  }

  Run collect(const protocol::DriverInfo& driver) && {
    Run run{.driver = driver, .errors = std::move(errors_)};
    for (auto& [number, results] : results_) {
      std::move(results.begin(), results.end(), std::back_inserter(run.results));
    }
    return run;
  }

 private:
  std::optional<std::pair<size_t, Batch>> take() {
    const std::scoped_lock lock(source_mutex_);
    auto batch = cases_.next();
    if (!batch) return std::nullopt;
    return std::pair(batches_taken_++, std::move(*batch));
  }

  std::vector<Case> load(const Batch& batch) {
    try {
      return batch.load();
    } catch (const FormatError& error) {
      const std::scoped_lock lock(report_mutex_);
      report(batch.origin, error.what());
      return {};
    }
  }

  bool claim_name(const Case& test) {
    const std::scoped_lock lock(report_mutex_);
    const auto [first, fresh] = origins_.emplace(test.name, test.origin);
    if (!fresh)
      report(test.origin, "the name '" + test.name + "' is also used at " + first->second);
    return fresh;
  }

  void report(const std::string& origin, const std::string& cause) {
    errors_.push_back(origin + ": " + cause);
    observer_.unreadable(origin, cause);
  }

  std::mutex source_mutex_;
  CaseSource& cases_;
  size_t batches_taken_ = 0;

  std::mutex report_mutex_;
  RunObserver& observer_;
  std::map<size_t, std::vector<Result>> results_;
  std::unordered_map<std::string, std::string> origins_;
  std::vector<std::string> errors_;
};

}  // namespace

Run run_cases(CaseSource& cases, const DriverSettings& settings, int jobs, RunObserver& observer) {
  DriverClient first(settings);
  const protocol::DriverInfo info = first.start_or_explain();
  observer.started(info);

  Runner runner(cases, observer);
  std::vector<std::future<void>> others;
  for (int job = 1; job < jobs; ++job) {
    others.push_back(std::async(std::launch::async, [&] {
      DriverClient driver(settings);
      runner.work(driver);
    }));
  }
  runner.work(first);
  for (std::future<void>& other : others) other.get();
  return std::move(runner).collect(info);
}

}  // namespace nnconform
