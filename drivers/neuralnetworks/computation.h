// One run of the kernels on an execution's arguments.
#pragma once

#include <chrono>
#include <vector>

#include "drivers/neuralnetworks/arguments.h"

namespace nnconform::nnapi {

using Clock = std::chrono::steady_clock;
using Nanoseconds = std::chrono::duration<uint64_t, std::nano>;

struct Limits {
  Nanoseconds loop_timeout;
  Clock::time_point deadline = Clock::time_point::max();

  // Brings the deadline forward to this long from now. 0 is no limit.
  void end_within(Nanoseconds timeout);
};

struct OutputReport {
  Extents shape;
  bool sufficient;
};

struct Outcome {
  int code = ANEURALNETWORKS_NO_ERROR;
  std::vector<OutputReport> outputs;  // If it succeeded, or a buffer was too small.
  Clock::duration in_kernels{};
  Clock::duration running{};  // With the copying of the arguments.
  Clock::duration waiting{};  // For its dependencies.
};

// A failure is logged under the name of `function`.
Outcome compute(const char* function, const Arguments& arguments, const Limits& limits) noexcept;

// After a failure, the outputs that came from descriptors are uninitialized.
void spoil_outputs(const Arguments& arguments);

}  // namespace nnconform::nnapi
