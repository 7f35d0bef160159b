#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/check/drawn_inputs.h"
#include "harness/shrink/triage.h"

// Judges a driver on one model. docs/concepts/checking-models.md explains the method.
namespace nnconform {

// The name of the result that is about the model as a whole.
inline constexpr const char* kWholeModel = "model";

struct CheckPlan {
  InputChoices inputs;
  double seconds = 300;  // For each narrowing, and for each reproducer.
  bool wants_reproducers = false;
  int jobs = 1;  // Threads for the oracle. No finding depends on their number.
  Progress progress = [](std::string_view, size_t, size_t) {};
  std::function<void(const std::string&)> announce_input = [](const std::string&) {};
  // A node that is not claimed is not judged, and neither is the whole of a model that has one.
  std::function<bool(const Result&)> is_claimed = [](const Result&) { return true; };
  // Gets a result for each node as it is judged, and last the one named kWholeModel.
  std::function<void(Result)> publish;
};

struct CheckFindings {
  std::vector<std::string> answer;  // A few lines for people.
  std::vector<Group> reproducers;
};

// Throws FormatError if the model runs on no inputs that the plan allows.
CheckFindings check_model(CheckedModel& model, DriverClient& driver, const CheckPlan& plan);

}  // namespace nnconform
