#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "drivers/protocol/messages.h"
#include "harness/runner/process.h"
#include "harness/runner/result.h"

namespace nnconform {

struct DriverSettings {
  std::string driver = "reference";
  protocol::Options options;
  double timeout_seconds = 30;  // For each case.
  bool all_rules = false;       // Send negatives that NNAPI does not oblige a driver to refuse.
};

// The driver crashed, hung or broke the protocol. Its process is gone.
class DriverLost : public std::runtime_error {
 public:
  DriverLost(Status verdict, const std::string& cause) : runtime_error(cause), status(verdict) {}
  DriverLost(FailureKind how, const std::string& cause) : runtime_error(cause), kind(how) {}

  Status status = Status::Fail;
  FailureKind kind = FailureKind::None;
};

// The runner's side of the protocol, over one process at a time. Requests throw DriverLost.
// Use it from the thread that started it: the process dies with that thread.
class DriverClient {
 public:
  // Throws std::runtime_error if there is no such driver.
  explicit DriverClient(DriverSettings settings);
  DriverClient(const DriverClient&) = delete;
  DriverClient& operator=(const DriverClient&) = delete;
  ~DriverClient();

  // Starts the process unless it is running.
  const protocol::DriverInfo& start();
  // The same for the first time, when a failure ends the run. Throws std::runtime_error.
  const protocol::DriverInfo& start_or_explain();
  // Ends a process that can no longer be trusted.
  void discard();

  // Also starts the case's clock.
  protocol::Prepared prepare(const Model& model);
  protocol::Executed execute(const protocol::Execute& request);
  void release();

  // What the driver has printed since the last call.
  std::string take_log();
  const DriverSettings& settings() const { return settings_; }

 private:
  template <class Reply>
  Reply ask(std::string_view step, const protocol::Message& request, uint64_t payload_limit,
            Reply (*decode)(const protocol::Message&));
  std::string stop(std::chrono::milliseconds grace);
  void start_clock(double seconds);

  DriverSettings settings_;
  std::vector<std::string> command_;
  std::optional<Process> process_;
  protocol::Unframer unframer_{protocol::kLargestReplyHeader};
  protocol::DriverInfo info_;
  double seconds_allowed_ = 0;
  Deadline deadline_;
  std::string log_;
};

}  // namespace nnconform
