#pragma once

#include <string>
#include <vector>

#include "harness/runner/driver_client.h"
#include "harness/runner/result.h"
#include "harness/suite/case_source.h"

namespace nnconform {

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
  std::vector<std::string> errors;  // Cases that could not be read.
};

// Runs every case, with one driver process for each job. Throws std::runtime_error if the driver
// does not start.
Run run_cases(CaseSource& cases, const DriverSettings& settings, int jobs, RunObserver& observer);

}  // namespace nnconform
