#pragma once

#include <functional>
#include <map>
#include <string_view>

#include "harness/check/piece.h"
#include "harness/check/trace.h"
#include "harness/runner/driver_client.h"

namespace nnconform {

// Told what is under way, and how many of its steps are done.
using Progress = std::function<void(std::string_view task, size_t done, size_t total)>;

// What the stages of one model's check share.
struct Workbench {
  CheckedModel& model;
  DriverClient& driver;
  Progress progress;
  int jobs = 1;
  // The inputs, then each node's outputs as the driver gave them. The oracle's stand in for those
  // that were wrong, or that it did not give.
  Trace trace;
  // The oracle's values of the model's outputs, from the run that chose the inputs.
  std::map<int, Tensor> exact_outputs;

  Lookup traced() const {
    return [this](int index) { return trace.get(index); };
  }
};

}  // namespace nnconform
