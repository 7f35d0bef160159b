#pragma once

#include <map>
#include <mutex>

#include "harness/runner/runner.h"
#include "harness/shrink/triage.h"

namespace nnconform {

// Stands between a run and its source and observer, and keeps the cases that fail. They could not
// all be read again: standard input is gone by then.
class SuiteFailures : public CaseSource, public RunObserver {
 public:
  SuiteFailures(CaseSource& source, RunObserver& observer) : source_(source), observer_(observer) {}

  std::optional<Batch> next() override;
  void started(const protocol::DriverInfo& driver) override { observer_.started(driver); }
  void finished(const Result& result) override;
  void unreadable(const std::string& origin, const std::string& cause) override {
    observer_.unreadable(origin, cause);
  }

  // Hands over each failure of the finished run, with its recipe if it is a computed case.
  void add_to(Triage& triage, const Run& run, const SuiteOptions& suite) const;

 private:
  CaseSource& source_;
  RunObserver& observer_;
  std::mutex mutex_;
  std::map<std::string, Case> running_;
  std::map<std::string, Case> failed_;
};

}  // namespace nnconform
