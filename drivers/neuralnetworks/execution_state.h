#pragma once

#include <memory>
#include <mutex>

#include "drivers/neuralnetworks/computation.h"
#include "drivers/neuralnetworks/failure.h"

namespace nnconform::nnapi {

inline constexpr Nanoseconds kDefaultLoopTimeout = std::chrono::seconds(2);
inline constexpr Nanoseconds kLongestLoopTimeout = std::chrono::seconds(15);

struct Settings {
  Arguments arguments;
  Nanoseconds timeout{};
  Nanoseconds loop_timeout = kDefaultLoopTimeout;
  bool measured = false;
  bool reusable = false;
};

// An execution is in preparation, then in computation, then completed. A reusable one may go
// back to computation. What the state does not allow throws BAD_STATE.
class ExecutionState {
 public:
  explicit ExecutionState(std::shared_ptr<const Compiled> compiled)
      : settings_{Arguments(std::move(compiled))} {}

  const Settings& settings() const { return settings_; }

  Settings& edit() {
    const std::scoped_lock lock(mutex_);
    if (stage_ != Stage::Preparation) throw bad_state("the execution has been scheduled");
    return settings_;
  }

  // Its timeout starts here.
  Limits begin() {
    const std::scoped_lock lock(mutex_);
    if (stage_ == Stage::Computation) throw bad_state("the execution is under way");
    if (stage_ == Stage::Completed && !settings_.reusable) {
      throw bad_state("the execution has been computed, and is not reusable");
    }
    settings_.arguments.require_all_set();
    stage_ = Stage::Computation;
    Limits limits{settings_.loop_timeout};
    limits.end_within(settings_.timeout);
    return limits;
  }

  void complete(Outcome outcome) {
    const std::scoped_lock lock(mutex_);
    outcome_ = std::move(outcome);
    stage_ = Stage::Completed;
  }

  // Of a computation that succeeded, or that only lacked room for an output.
  Outcome outcome() const {
    const std::scoped_lock lock(mutex_);
    if (stage_ != Stage::Completed) throw bad_state("the execution has not completed");
    if (outcome_.code != ANEURALNETWORKS_NO_ERROR &&
        outcome_.code != ANEURALNETWORKS_OUTPUT_INSUFFICIENT_SIZE) {
      throw bad_state("the execution failed");
    }
    return outcome_;
  }

 private:
  enum class Stage : uint8_t { Preparation, Computation, Completed };

  Settings settings_;
  mutable std::mutex mutex_;
  Stage stage_ = Stage::Preparation;
  Outcome outcome_;
};

}  // namespace nnconform::nnapi

// An event shares the state, so the two may be freed in either order.
struct ANeuralNetworksExecution {
  std::shared_ptr<nnconform::nnapi::ExecutionState> state;
};
