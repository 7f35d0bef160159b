// The four ways to compute an execution, and the events of the asynchronous two.
#include <algorithm>
#include <future>
#include <mutex>

#include "drivers/neuralnetworks/execution_state.h"

namespace nnconform::nnapi {

// A computation in a thread of its own. Its execution counts as completed once it is waited for.
class Pending {
 public:
  using List = std::vector<std::shared_ptr<Pending>>;

  // `timeout` starts when the dependencies have ended.
  Pending(const char* function, std::shared_ptr<ExecutionState> state, List dependencies,
          Nanoseconds timeout)
      : function_(function), state_(std::move(state)) {
    const Limits limits = state_->begin();
    try {
      outcome_ = std::async(std::launch::async, &Pending::run, this, std::move(dependencies),
                            limits, timeout);
    } catch (...) {
      state_->complete({ANEURALNETWORKS_OP_FAILED});
      throw;
    }
  }

  int wait() {
    const Outcome& outcome = outcome_.get();
    std::call_once(completed_, [&] { state_->complete(outcome); });
    return outcome.code;
  }

  bool has_failed() const {
    return outcome_.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
           outcome_.get().code != ANEURALNETWORKS_NO_ERROR;
  }

 private:
  Outcome run(List dependencies, Limits limits, Nanoseconds timeout) const {
    const Arguments& arguments = state_->settings().arguments;
    const Clock::time_point start = Clock::now();
    const int code = result_of(function_, [&] {
      const auto fails = [](const auto& other) {
        return other->wait() != ANEURALNETWORKS_NO_ERROR;
      };
      if (std::count_if(dependencies.begin(), dependencies.end(), fails) > 0) {
        throw Failure(ANEURALNETWORKS_OP_FAILED, "a dependency failed");
      }
    });
    if (code != ANEURALNETWORKS_NO_ERROR) {
      spoil_outputs(arguments);
      return {code};
    }
    const Clock::duration waiting = dependencies.empty() ? Clock::duration() : Clock::now() - start;
    dependencies.clear();
    limits.end_within(timeout);
    Outcome outcome = compute(function_, arguments, limits);
    outcome.waiting = waiting;
    return outcome;
  }

  const char* function_;
  std::shared_ptr<ExecutionState> state_;
  std::once_flag completed_;
  std::shared_future<Outcome> outcome_;  // Last, since destroying it waits for the thread.
};

}  // namespace nnconform::nnapi

struct ANeuralNetworksEvent {
  std::shared_ptr<nnconform::nnapi::Pending> pending;
};

namespace nnconform::nnapi {
namespace {

int compute_now(const char* function, ExecutionState& state) {
  Outcome outcome = compute(function, state.settings().arguments, state.begin());
  const int code = outcome.code;
  state.complete(std::move(outcome));
  return code;
}

// For an action whose own result code has been logged already.
template <class Action>
int result_or_failure_of(const char* function, const Action& action) {
  int result = ANEURALNETWORKS_NO_ERROR;
  const int failure = result_of(function, [&] { result = action(function); });
  return failure != ANEURALNETWORKS_NO_ERROR ? failure : result;
}

Pending::List read_dependencies(std::span<const ANeuralNetworksEvent* const> events) {
  Pending::List dependencies;
  dependencies.reserve(events.size());
  for (const ANeuralNetworksEvent* event : events) {
    require_pointers(event);
    if (event->pending->has_failed()) {
      throw Failure(ANEURALNETWORKS_OP_FAILED, "a dependency has failed");
    }
    dependencies.push_back(event->pending);
  }
  return dependencies;
}

}  // namespace

extern "C" {

int ANeuralNetworksExecution_compute(ANeuralNetworksExecution* execution) {
  return result_or_failure_of(__func__, [&](const char* function) {
    require_pointers(execution);
    return compute_now(function, *execution->state);
  });
}

int ANeuralNetworksExecution_burstCompute(ANeuralNetworksExecution* execution,
                                          ANeuralNetworksBurst* burst) {
  return result_or_failure_of(__func__, [&](const char* function) {
    require_pointers(execution, burst);
    if (burst->compiled.get() != &execution->state->settings().arguments.compiled()) {
      throw bad_data("the burst and the execution are of different compilations");
    }
    if (burst->busy.exchange(true)) throw bad_state("the burst is busy with another execution");
    const auto set_idle = [](ANeuralNetworksBurst* used) { used->busy = false; };
    const std::unique_ptr<ANeuralNetworksBurst, decltype(set_idle)> in_use(burst, set_idle);
    return compute_now(function, *execution->state);
  });
}

int ANeuralNetworksExecution_startCompute(ANeuralNetworksExecution* execution,
                                          ANeuralNetworksEvent** event) {
  return result_of(__func__, [&, function = __func__] {
    clear_handle(event);
    require_pointers(execution);
    *event = new ANeuralNetworksEvent{
        std::make_shared<Pending>(function, execution->state, Pending::List(), Nanoseconds())};
  });
}

int ANeuralNetworksExecution_startComputeWithDependencies(
    ANeuralNetworksExecution* execution, const ANeuralNetworksEvent* const* dependencies,
    uint32_t dependency_count, uint64_t nanoseconds, ANeuralNetworksEvent** event) {
  // The new event may take the place of a dependency, so it is stored only at the end.
  ANeuralNetworksEvent* started = nullptr;
  const int code = result_of(__func__, [&, function = __func__] {
    require_pointers(execution, event);
    require_array(dependencies, dependency_count);
    Pending::List awaited = read_dependencies({dependencies, dependency_count});
    const Arguments& arguments = execution->state->settings().arguments;
    if (nanoseconds != 0) arguments.compiled().require_one_device();
    arguments.require_known_output_shapes();
    started = new ANeuralNetworksEvent{std::make_shared<Pending>(
        function, execution->state, std::move(awaited), Nanoseconds(nanoseconds))};
  });
  if (event != nullptr) *event = started;
  return code;
}

int ANeuralNetworksEvent_wait(ANeuralNetworksEvent* event) {
  return result_or_failure_of(__func__, [&](const char* /*function*/) {
    require_pointers(event);
    return event->pending->wait();
  });
}

void ANeuralNetworksEvent_free(ANeuralNetworksEvent* event) {
  if (event != nullptr) ANeuralNetworksEvent_wait(event);
  delete event;
}

}  // extern "C"
}  // namespace nnconform::nnapi
