#include "suite/usage/reruns.h"

#include <algorithm>
#include <set>

#include "suite/bounds/looseness.h"
#include "suite/common/case_edit.h"
#include "suite/common/disputed.h"
#include "suite/sample/compute.h"
#include "suite/usage/draws.h"
#include "suite/usage/redraws.h"
#include "suite/variations/kinds.h"

namespace nnconform::usage {
namespace {

constexpr int64_t kSizeOfARerun = 16;
constexpr size_t kMostSingleChanges = 3;
constexpr int kRedrawnExecutions = 3;

using Executions = std::vector<Bindings>;

std::vector<Extents> shapes_fed(const Case& test) {
  std::vector<Extents> shapes;
  for (const TensorOperand& operand : tensor_operands(test)) {
    if (!operand.is_parameter) shapes.push_back(operand.shape);
  }
  return shapes;
}

bool is_filled(const Case& test) {
  return std::ranges::none_of(shapes_fed(test),
                              [](const Extents& shape) { return element_count(shape) == 0; });
}

// An engine that kept anything of such an execution would not be found out.
bool gives_the_same(const Case& test, const Bindings& other) {
  return std::ranges::all_of(test.graph().outputs, [&](int index) {
    const Tensor& own = test.bindings.at(index).tensor;
    return own.shape == other.at(index).tensor.shape && own.data == other.at(index).tensor.data;
  });
}

void feed_weights(Case& test) {
  std::set<int> weights;
  for (const TensorOperand& operand : tensor_operands(test)) {
    if (!operand.is_parameter) weights.insert(operand.index);
  }
  variations::feed(test, [&](int index) { return weights.contains(index); });
}

std::optional<Case> rerun(const Recipe& planned, void (*prepare)(Case&),
                          Executions (*earlier_of)(const Case&, const Choices&, Redraws&)) {
  const auto make = [&](Case& test, const Recipe& recipe, const Choices& choices) {
    if (prepare != nullptr) prepare(test);
    Redraws redraws(test, recipe, choices);
    Executions earlier = earlier_of(test, choices, redraws);
    const auto is_idle = [&](const Bindings& other) { return gives_the_same(test, other); };
    if (std::ranges::all_of(earlier, is_idle)) return false;
    test = redraws.after(std::move(earlier));
    return true;
  };
  return hunt(planned, {kSizeOfARerun, is_filled, make});
}

void add_if_any(Executions& executions, std::optional<Bindings> bindings) {
  if (bindings) executions.push_back(std::move(*bindings));
}

Executions other_data(const Case& test, const Choices&, Redraws& redraws) {
  Executions executions;
  const auto drawn = test.graph().inputs.empty() ? std::nullopt : redraws.fitting(redraws.pins());
  if (!drawn) return {};
  add_if_any(executions, redraws.execution(*drawn, [](int) { return true; }));
  if (executions.empty() || gives_the_same(test, executions.front())) return {};
  // So that the weights change while the first input does not, and then the other way round.
  const int first = test.graph().inputs.front();
  if (test.graph().inputs.size() > 1)
    add_if_any(executions, redraws.execution(*drawn, [&](int index) { return index == first; }));
  return executions;
}

// The extents that show in an input's shape and in no constant's.
std::vector<std::string> open_extents(const Case& test, const Choices& choices, Redraws& redraws) {
  std::vector<std::string> keys;
  for (const auto& [key, choice] : choices) {
    if (choice.kind != Choice::Kind::Extent) continue;
    Pins pins = redraws.pins();
    pins[key] = choice.value + 2;
    const auto drawn = redraws.fitting(pins);
    if (drawn && shapes_fed(*drawn) != shapes_fed(test)) keys.push_back(key);
  }
  return keys;
}

Executions other_shapes(const Case& test, const Choices& choices, Redraws& redraws) {
  const std::vector<std::string> keys = open_extents(test, choices, redraws);
  if (keys.empty()) return {};
  const auto resized = [&](int64_t (*change)(int64_t)) {
    Pins pins = redraws.pins();
    for (const std::string& key : keys) {
      Pins further = pins;
      further[key] = change(pins.at(key));
      if (redraws.fitting(further)) pins = std::move(further);
    }
    return redraws.execution(pins);
  };
  Executions executions = {test.bindings};
  // As many elements as before, so an engine that compares sizes sees no change.
  Pins traded = redraws.pins();
  std::swap(traded.at(keys.front()), traded.at(keys.back()));
  if (traded != redraws.pins()) add_if_any(executions, redraws.execution(traded));
  auto larger = resized([](int64_t extent) { return 2 * extent + 1; });
  if (!larger) return {};
  executions.push_back(std::move(*larger));
  add_if_any(executions, resized([](int64_t extent) { return std::max<int64_t>(extent / 2, 1); }));
  // Each of these has one extent more of the case's own than the execution before it.
  Pins pins = redraws.pins();
  const size_t singles = std::min(keys.size(), kMostSingleChanges);
  for (size_t i = 0; i < singles; ++i) pins[keys[i]] += 2;
  for (size_t i = 0; i < singles; ++i) {
    add_if_any(executions, redraws.execution(pins));
    pins[keys[i]] -= 2;
  }
  return executions;
}

Executions empty_and_full(const Case& test, const Choices& choices, Redraws& redraws) {
  std::optional<Bindings> empty;
  for (const auto& [key, choice] : choices) {
    if (choice.kind != Choice::Kind::Extent) continue;
    Pins pins = redraws.pins();
    pins[key] = 0;
    const auto drawn = redraws.fitting(pins);
    if (!drawn || is_filled(*drawn)) continue;
    // An empty batch is what programs really feed.
    const Extents first = shapes_fed(*drawn).front();
    const bool is_batch = !first.empty() && first.front() == 0;
    if (empty && !is_batch) continue;
    if (auto execution = redraws.execution(pins)) empty = std::move(execution);
    if (empty && is_batch) break;
  }
  return empty ? Executions{*empty, test.bindings, *empty} : Executions();
}

Executions other_operands(const Case&, const Choices&, Redraws& redraws) {
  const Pins pins =
      redraws.loosened([&](const Pins& fewer) { return redraws.fitting(fewer).has_value(); });
  Executions executions;
  for (int n = 0; n < kRedrawnExecutions; ++n) add_if_any(executions, redraws.execution(pins));
  return executions;
}

bool put_beside(Case& test, Case other) {
  if (!has_tight_bounds(other) || find_disputed(other.model) != nullptr ||
      (other.graph().outputs == test.graph().outputs && gives_the_same(test, other.bindings))) {
    return false;
  }
  test.procedure = Procedure::TwoModels;
  test.beside = {std::move(other)};
  return true;
}

void hold_all_but_first(Case& test) {
  while (test.graph().inputs.size() > 1) make_constant(test, test.graph().inputs.back());
}

}  // namespace

std::optional<Case> rerun_on_other_data(const Recipe& recipe) {
  return rerun(recipe, feed_weights, other_data);
}

std::optional<Case> rerun_on_other_shapes(const Recipe& recipe) {
  return rerun(recipe, nullptr, other_shapes);
}

std::optional<Case> rerun_after_empty(const Recipe& recipe) {
  return rerun(recipe, nullptr, empty_and_full);
}

std::optional<Case> rerun_on_other_operands(const Recipe& recipe) {
  return rerun(
      recipe, [](Case& test) { variations::constants_as_inputs(test); }, other_operands);
}

std::optional<Case> beside_other_weights(const Recipe& planned) {
  const auto has_weights = [](const Case& test) {
    return shapes_fed(test).size() > 1 && is_filled(test);
  };
  const auto make = [](Case& test, const Recipe& recipe, const Choices& choices) {
    Redraws redraws(test, recipe, choices);
    auto other = compute_case(redraws.recipe(redraws.pins()));
    if (!other || !is_filled(other->test)) return false;
    hold_all_but_first(test);
    hold_all_but_first(other->test);
    return put_beside(test, std::move(other->test));
  };
  return hunt(planned, {kSizeOfARerun, has_weights, make});
}

std::optional<Case> beside_other_options(const Recipe& planned) {
  const auto make = [](Case& test, const Recipe& recipe, const Choices& choices) {
    Redraws redraws(test, recipe, choices);
    const Pins pins = redraws.loosened([&](const Pins& fewer) {
      const auto drawn = draw_inputs(redraws.recipe(fewer));
      return drawn && shapes_fed(drawn->test) == shapes_fed(test);
    });
    auto other = compute_case(redraws.recipe(pins));
    return other && shapes_fed(other->test) == shapes_fed(test) &&
           put_beside(test, std::move(other->test));
  };
  return hunt(planned, {kSizeOfARerun, is_filled, make});
}

}  // namespace nnconform::usage
