#include "harness/runner/runner.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <tuple>
#include <unordered_map>

#include "harness/runner/judge.h"
#include "harness/suite/case_facts.h"

namespace nnconform {
namespace {

class Runner {
 public:
  Runner(CaseSource& cases, const DriverSettings& settings, RunPlan plan, RunObserver& observer)
      : settings_(settings),
        results_(std::move(plan.finished)),
        plan_(std::move(plan)),
        cases_(cases),
        observer_(observer) {
    for (const Result& result : results_) {
      claims_.emplace(result.name, Claim{result.origin, result.batch});
    }
  }

  // An exception ends the other jobs too, so that a full disk does not waste the rest of a run.
  void work(std::optional<DriverClient>& driver) {
    try {
      if (!driver) driver.emplace(settings_);
      while (const auto taken = take()) run_batch(taken->first, taken->second, driver);
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

  Run collect(const protocol::DriverInfo& driver) && {
    sort_in_suite_order(results_);
    return {driver, std::move(results_), std::move(errors_)};
  }

 private:
  struct Claim {
    std::string origin;
    std::optional<size_t> finished_in;  // The batch, if an interrupted run has the result.
  };

  std::optional<std::pair<size_t, Batch>> take() {
    const std::scoped_lock lock(source_mutex_);
    auto batch = stopped_ ? std::nullopt : cases_.next();
    if (!batch) return std::nullopt;
    return std::pair(batches_taken_++, std::move(*batch));
  }

  void run_batch(size_t number, const Batch& batch, std::optional<DriverClient>& driver) {
    for (const Case& test : load(batch)) {
      if (!claim_name(test, number)) continue;
      Result result{test.name, subject_of(test), test.origin, batch.path, judge(test, *driver)};
      result.batch = number;
      result.attempts = retry(test, result.verdict, driver);
      if (plan_.with_facts) result.facts = facts_of(test);
      const std::scoped_lock lock(report_mutex_);
      if (plan_.amend) plan_.amend(result);
      observer_.finished(result);
      results_.push_back(std::move(result));
    }
  }

  // The status of each attempt, or nothing if they agree. A graver failure joins the verdict.
  std::vector<Status> retry(const Case& test, Verdict& verdict,
                            std::optional<DriverClient>& driver) const {
    const Status first = verdict.status;
    std::vector<Status> attempts = {first};
    while (is_failure(attempts.back()) && std::ssize(attempts) <= plan_.retries) {
      // An earlier case may have damaged the process.
      driver.emplace(settings_);
      const Verdict again = judge(test, *driver);
      attempts.push_back(again.status);
      const Failure before = verdict.failure;
      verdict.failure.worsen(again.failure);
      if (verdict.failure != before) verdict.message += "\nin a retry: " + again.message;
    }
    const bool agree = std::count(attempts.begin(), attempts.end(), first) == std::ssize(attempts);
    return agree ? std::vector<Status>() : attempts;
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

  bool claim_name(const Case& test, size_t batch) {
    const std::scoped_lock lock(report_mutex_);
    const auto [first, fresh] = claims_.emplace(test.name, Claim{test.origin});
    if (!fresh && first->second.finished_in != batch) {
      report(test.origin, "the name '" + test.name + "' is also used at " + first->second.origin);
    }
    return fresh;
  }

  void report(const std::string& origin, const std::string& cause) {
    errors_.push_back(origin + ": " + cause);
    observer_.unreadable(origin, cause);
  }

  const DriverSettings& settings_;
  std::vector<Result> results_;  // Under report_mutex_.
  const RunPlan plan_;
  std::atomic<bool> stopped_ = false;

  std::mutex source_mutex_;
  CaseSource& cases_;
  size_t batches_taken_ = 0;

  std::mutex report_mutex_;
  RunObserver& observer_;
  std::unordered_map<std::string, Claim> claims_;
  std::vector<std::string> errors_;
};

}  // namespace

Run run_cases(CaseSource& cases, const DriverSettings& settings, RunPlan plan,
              RunObserver& observer) {
  std::optional<DriverClient> first(settings);
  const protocol::DriverInfo info = first->start_or_explain();
  observer.started(info);

  const int jobs = plan.jobs;
  Runner runner(cases, settings, std::move(plan), observer);
  std::vector<std::future<void>> others;
  for (int job = 1; job < jobs; ++job) {
    others.push_back(std::async(std::launch::async, [&] {
      std::optional<DriverClient> driver;
      runner.work(driver);
    }));
  }
  runner.work(first);
  for (std::future<void>& other : others) other.get();
  return std::move(runner).collect(info);
}

void sort_in_suite_order(std::vector<Result>& results) {
  const auto earlier = [](const Result& a, const Result& b) {
    return std::tie(a.batch, a.name) < std::tie(b.batch, b.name);
  };
  std::sort(results.begin(), results.end(), earlier);
}

Tally tally_of(const std::vector<Result>& results) {
  Tally tally;
  for (const Result& result : results) tally.add(result.verdict.status);
  return tally;
}

}  // namespace nnconform
