#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "drivers/protocol/messages.h"
#include "harness/runner/accepted_models.h"
#include "harness/runner/process.h"
#include "harness/runner/result.h"
#include "model/case.h"

namespace nnconform {

// The time limit of `check`, since an engine may compile a real model for minutes.
inline constexpr double kSecondsForModel = 600;

struct DriverSettings {
  std::string driver = "reference";
  protocol::Options options;
  double timeout_seconds = 30;  // For each case.
  bool all_rules = false;       // Send negatives that NNAPI does not oblige a driver to refuse.
};

// The driver crashed, hung, broke the protocol or lost its device. Its process is gone.
class DriverLost : public std::runtime_error {
 public:
  DriverLost(Status verdict, const std::string& cause) : runtime_error(cause), status(verdict) {}
  DriverLost(FailureKind how, const std::string& cause) : runtime_error(cause), kind(how) {}

  Verdict verdict() const { return {.status = status, .message = what(), .failure = {kind}}; }

  Status status = Status::Fail;
  FailureKind kind = FailureKind::None;
};

// The runner's side of the protocol, over one process at a time. Requests throw DriverLost.
class DriverClient {
 public:
  // Throws std::runtime_error if there is no such driver. The clients of a run share `accepted`.
  explicit DriverClient(DriverSettings settings, std::shared_ptr<AcceptedModels> accepted =
                                                     std::make_shared<AcceptedModels>());
  DriverClient(const DriverClient&) = delete;
  DriverClient& operator=(const DriverClient&) = delete;
  ~DriverClient();

  // Starts the process unless it is running.
  const protocol::DriverInfo& start();
  // The same for the first time, when a failure ends the run. Throws std::runtime_error.
  const protocol::DriverInfo& start_or_explain();
  // Ends a process that can no longer be trusted.
  void discard();

  // If the driver has turned a model down since it last accepted one, asks again for a model that
  // it accepted earlier in the run.
  void confirm_device();
  // Ends the process's input, after which it must exit with status 0.
  void shut_down();

  // Also starts the case's clock. A driver that declines must show that it still has its device.
  protocol::Prepared prepare(const Case& test, protocol::Place place = protocol::Place::First);
  protocol::Executed execute(const protocol::Execute& request);
  protocol::Released release(protocol::Place place = protocol::Place::First);
  // Gives the case its time anew, for an execution that only repeats one.
  void restart_clock() { start_clock(settings_.timeout_seconds); }

  // What the driver gives its engine in place of the model, or empty. This never loses a case.
  std::string lowered(const Model& model);

  // What the driver has printed since the last call.
  std::string take_log();
  const DriverSettings& settings() const { return settings_; }

 private:
  template <class Reply>
  Reply ask(std::string_view step, const protocol::Message& request, uint64_t payload_limit,
            Reply (*decode)(const protocol::Message&));
  protocol::Prepared ask_to_prepare(const protocol::Message& request);
  void check_decline(const protocol::Message& request, const std::string& reason);
  [[noreturn]] void lose_device(const std::string& model, const std::string& reason);
  Process::Ending stop(Seconds grace);
  void start_clock(double seconds);

  DriverSettings settings_;
  std::vector<std::string> command_;
  std::optional<Process> process_;
  protocol::Unframer unframer_{protocol::kLargestReplyHeader};
  protocol::DriverInfo info_;
  double seconds_allowed_ = 0;
  Seconds time_left_{};
  std::string log_;

  // What this process has turned down.
  struct Doubt {
    bool any = false;  // Since it last showed that it has its device.
    int declines = 0;
    std::set<std::string> honest_reasons;  // It gave these while it had its device.
  };

  std::shared_ptr<AcceptedModels> accepted_;
  std::optional<AcceptedModels::Entry> ready_;  // The valid model that awaits its release.
  Doubt doubt_;
};

}  // namespace nnconform
