#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/runner/driver_client.h"
#include "harness/runner/result.h"
#include "suite/cases/case_source.h"

namespace nnconform {

inline constexpr int kMostJobs = 1024;

// Told of things as they happen, by one thread at a time.
class RunObserver {
 public:
  virtual ~RunObserver() = default;
  virtual void started(const protocol::DriverInfo& driver) = 0;
  virtual void finished(const Result& result) = 0;
  virtual void unreadable(const std::string& origin, const std::string& cause) = 0;
};

struct Run {
  protocol::DriverInfo driver;
  std::vector<Result> results;      // In the order of the cases, however many jobs ran.
  std::vector<std::string> errors;  // Cases that could not be read, or that name no operation.
};

struct RunPlan {
  int jobs = 1;
  int retries = 0;          // Of a failure, each in a new driver process.
  bool with_facts = false;  // All, not just the type. That costs about as much as a small case.
  // May change the verdict on a case from a file, with more runs of the driver.
  std::function<void(const Case&, Verdict&, DriverClient&)> reconsider;
  // Sees each result before the observer does, one at a time.
  std::function<void(Result&)> amend;
  // Those of an interrupted run, whose cases are not run again. Asked once the driver has started.
  std::function<std::vector<Result>()> finished;
};

// Runs every case, with one driver process for each job. Throws std::runtime_error if the driver
// does not start.
Run run_cases(CaseSource& cases, const DriverSettings& settings, RunPlan plan,
              RunObserver& observer);

void sort_in_suite_order(std::vector<Result>& results);
Tally tally_of(const std::vector<Result>& results);

}  // namespace nnconform
