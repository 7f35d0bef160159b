#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/model.h"

namespace nnconform {

enum class Expectation : uint8_t { Pass, Invalid, Error, Valid };

// How a case that expects `pass` is executed.
enum class Procedure : uint8_t {
  Once,
  Twice,        // First on other data, then in new buffers.
  ShortOutput,  // First with an output buffer that is too small.
  Concurrent,   // While another execution runs on other data.
  Reruns,       // After the executions in `earlier`, which are judged too.
  TwoModels,    // While the model in `beside` is prepared and executed too.
};

struct ToleranceOverride {
  std::optional<double> atol;
  std::optional<double> rtol;
  std::optional<double> steps;
  std::optional<double> distribution;
};

// What is fed to an input of the main graph, or expected of an output.
struct Binding {
  Tensor tensor;
  bool ignored = false;
  std::vector<double> bound;
  std::vector<int64_t> unbiased;  // Elements of a quantized output whose mean error is checked.
  bool signed_zeros = false;      // A zero of the other sign than the expected one is wrong.
};

using Bindings = std::map<int, Binding>;  // By operand index.

struct Case {
  std::string name;
  Model model;
  Bindings bindings;
  Expectation expect = Expectation::Pass;
  std::optional<int> feature_level;
  ToleranceOverride tolerance;

  Procedure procedure = Procedure::Once;
  std::string op;              // The operation under test, if the case says.
  std::string rule;            // The rule that a negative case breaks.
  bool optional_rule = false;  // NNAPI does not oblige a driver to enforce that rule.
  int since = 1;               // The feature level from which NNAPI defines the expected answer.
  std::string unsupported;     // Why no driver can be judged on it. Its main graph is then empty.
  std::string origin;          // "file:line"

  std::vector<Bindings> earlier;  // Of Procedure::Reruns.
  std::vector<Case> beside;       // One, of Procedure::TwoModels.

  Graph& graph() { return model.graphs.front(); }
  const Graph& graph() const { return model.graphs.front(); }
};

// The operation that a case's result is filed under: its last, unless it says otherwise.
inline std::string subject_of(const Case& test) {
  const auto& operations = test.graph().operations;
  return test.op.empty() && !operations.empty() ? operations.back().op : test.op;
}

// One execution of a case's model, as a case of its own.
inline Case one_execution(Case test, Bindings bindings) {
  test.bindings = std::move(bindings);
  test.procedure = Procedure::Once;
  test.earlier.clear();
  test.beside.clear();
  return test;
}

// The tensors to feed, in the order of the main graph's inputs.
inline std::vector<Tensor> inputs_of(const Case& test) {
  std::vector<Tensor> inputs;
  for (const int index : test.graph().inputs) {
    const auto found = test.bindings.find(index);
    inputs.push_back(found == test.bindings.end() ? Tensor{.absent = true} : found->second.tensor);
  }
  return inputs;
}

}  // namespace nnconform
