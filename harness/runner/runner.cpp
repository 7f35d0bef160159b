#include "harness/runner/runner.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <mutex>
#include <tuple>
#include <unordered_map>

#include "harness/compare/detail.h"
#include "harness/runner/case_facts.h"
#include "harness/runner/judge.h"
#include "harness/runner/negative_request.h"
#include "harness/runner/process_results.h"
#include "harness/runner/unknown_ops.h"
#include "suite/bounds/precision.h"
#include "suite/common/parallel.h"

namespace nnconform {
namespace {

class Runner {
 public:
  Runner(CaseSource& cases, AcceptedModels& accepted, RunPlan plan, RunObserver& observer)
      : accepted_(accepted),
        results_(plan.finished ? plan.finished() : std::vector<Result>()),
        plan_(std::move(plan)),
        cases_(cases),
        observer_(observer) {
    for (const Result& result : results_) {
      const Verdict verdict{.status = result.verdict.status, .failure = result.verdict.failure};
      claims_.emplace(result.name, Claim{result.origin, result.batch, verdict});
    }
  }

  // An exception ends the other jobs too, so that a full disk does not waste the rest of a run.
  void work(DriverClient& driver) {
    try {
      while (const auto taken = take()) run_batch(taken->first, taken->second, driver);
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

  void finish(DriverClient& driver) {
    std::vector<Result> results = finish_process(driver);
    const std::scoped_lock lock(report_mutex_);
    std::ranges::move(results, std::back_inserter(process_results_));
  }

  Run collect(const protocol::DriverInfo& driver) && {
    fold_process_results(process_results_);
    for (Result& result : process_results_) {
      if (!claims_.contains(result.name)) publish(std::move(result));
    }
    for (const auto& [origin, cause] : unknown_ops_.complaints()) report(origin, cause);
    sort_in_suite_order(results_);
    return {driver, std::move(results_), std::move(errors_)};
  }

 private:
  struct Claim {
    std::string origin;
    std::optional<size_t> finished_in;  // The batch, if an interrupted run has the result.
    Verdict verdict;                    // Of that result, without its texts.
  };

  std::optional<std::pair<size_t, Batch>> take() {
    const std::scoped_lock lock(source_mutex_);
    auto batch = stopped_ ? std::nullopt : cases_.next();
    if (!batch) return std::nullopt;
    return std::pair(batches_taken_++, std::move(*batch));
  }

  void run_batch(size_t number, const Batch& batch, DriverClient& driver) {
    for (const Case& test : load(batch)) {
      if (!claim_name(test, number)) continue;
      const auto start = std::chrono::steady_clock::now();
      Result result{test.name, subject_of(test), test.origin, batch.path,
                    attempt(test, batch, driver)};
      result.batch = number;
      result.attempts = retry(test, batch, result.verdict, driver);
      result.microseconds =
          (std::chrono::steady_clock::now() - start) / std::chrono::microseconds(1);
      if (is_failure(result.verdict.status)) result.elements = input_elements(test);
      result.facts = plan_.with_facts ? facts_of(test) : CaseFacts{main_type_of(test)};
      if (plan_.with_facts) result.steps = steps_of(test);
      result.facts.optional =
          test.rule == kBeyondPrecision || (test.optional_rule && !driver.settings().all_rules);
      const std::scoped_lock lock(report_mutex_);
      unknown_ops_.note(test, number, result.verdict);
      publish(std::move(result));
    }
  }

  Verdict attempt(const Case& test, const Batch& batch, DriverClient& driver) const {
    Verdict verdict = judge(test, driver, Detail::ForReport);
    if (plan_.reconsider && !batch.path.empty()) plan_.reconsider(test, verdict, driver);
    return verdict;
  }

  void publish(Result result) {
    if (plan_.amend) plan_.amend(result);
    observer_.finished(result);
    results_.push_back(std::move(result));
  }

  // The status of each attempt, or nothing if they agree. A graver failure joins the verdict.
  std::vector<Status> retry(const Case& test, const Batch& batch, Verdict& verdict,
                            DriverClient& driver) {
    const Status first = verdict.status;
    std::vector<Status> attempts = {first};
    while (is_failure(attempts.back()) && std::ssize(attempts) <= plan_.retries) {
      // An earlier case may have damaged the process.
      finish(driver);
      const Verdict again = attempt(test, batch, driver);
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
    if (fresh) return true;
    if (first->second.finished_in == batch) {
      recall(test, batch, first->second.verdict);
    } else {
      report(test.origin, "the name '" + test.name + "' is also used at " + first->second.origin);
    }
    return false;
  }

  // What the driver accepted before an interruption, it must accept after it.
  void recall(const Case& test, size_t batch, const Verdict& verdict) {
    unknown_ops_.note(test, batch, verdict);
    if (verdict.status == Status::Pass && !expects_refusal(test)) {
      accepted_.add({test.name, protocol::encode_prepare(test.model)});
    }
  }

  void report(const std::string& origin, const std::string& cause) {
    errors_.push_back(origin + ": " + cause);
    observer_.unreadable(origin, cause);
  }

  AcceptedModels& accepted_;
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
  std::vector<Result> process_results_;
  UnknownOps unknown_ops_;
};

}  // namespace

Run run_cases(CaseSource& cases, const DriverSettings& settings, RunPlan plan,
              RunObserver& observer) {
  const auto accepted = std::make_shared<AcceptedModels>();
  std::deque<DriverClient> drivers;
  const int jobs = plan.jobs;
  for (int job = 0; job < jobs; ++job) drivers.emplace_back(settings, accepted);
  const protocol::DriverInfo info = drivers.front().start_or_explain();
  observer.started(info);

  Runner runner(cases, *accepted, std::move(plan), observer);
  in_parallel(drivers.size(), jobs, [&](size_t job) { runner.work(drivers[job]); });
  // Only now, so that a process that declined everything is asked for what another accepted.
  in_parallel(drivers.size(), jobs, [&](size_t job) { runner.finish(drivers[job]); });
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
