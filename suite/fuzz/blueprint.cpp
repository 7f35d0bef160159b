#include "suite/fuzz/blueprint.h"

#include <algorithm>
#include <cmath>

#include "suite/bounds/plan.h"
#include "suite/common/case_edit.h"
#include "suite/variations/variations.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

// Such an operand must stay an input or an output, where the comparison can see it.
bool guides_comparison(const std::vector<OperandPlan>& plans, int index) {
  return std::any_of(plans.begin(), plans.end(), [&](const OperandPlan& plan) {
    return plan.unordered_within == index || plan.counted_by == index || plan.drawn_from == index;
  });
}

// The square of a larger value could overflow in a right driver, on the way to a modest result.
bool is_modest(const Case& step, int index) {
  const OperandType type = step.graph().operands[index].type;
  if (!is_float(type)) return true;
  const double limit = info(computed_in(step.model, type)).bits < 32 ? 16 : 0x1p20;
  const std::vector<double> values = unpack(type, step.bindings.at(index).tensor.data);
  return std::all_of(values.begin(), values.end(), [&](double v) { return std::abs(v) <= limit; });
}

Feed feed_from(const Case& step, int output) {
  const int index = step.graph().outputs[output];
  const Binding& result = step.bindings.at(index);
  Feed feed{step.graph().operands[index], result.tensor, result.bound};
  if (is_scaled(feed.operand.type)) {
    for (double& error : feed.error) error *= feed.operand.scale;
  }
  return feed;
}

void make_temporary(Case& test, int index) {
  test.graph().operands[index].lifetime = Lifetime::Temporary;
  std::erase(test.graph().outputs, index);
  test.bindings.erase(index);
}

// Appends a one-operation case. `fed` is the operand that stands in for its first input.
void append(Case& whole, const Case& step, std::optional<int> fed) {
  Graph& graph = whole.graph();
  std::vector<int> moved;
  if (fed) moved.push_back(*fed);
  for (int index = fed ? 1 : 0; index < std::ssize(step.graph().operands); ++index) {
    const Operand& operand = step.graph().operands[index];
    moved.push_back(add_operand(whole, operand));
    if (operand.lifetime == Lifetime::Input) graph.inputs.push_back(moved.back());
    if (operand.lifetime == Lifetime::Output) graph.outputs.push_back(moved.back());
    if (step.bindings.contains(index)) whole.bindings[moved.back()] = step.bindings.at(index);
  }
  Operation operation = step.graph().operations.front();
  for (int& index : operation.inputs) index = moved[index];
  for (int& index : operation.outputs) index = moved[index];
  graph.operations.push_back(std::move(operation));
  whole.op = step.op;
  whole.origin = step.origin;
  whole.since = std::max(whole.since, step.since);
}

Case stitch(const Built& built) {
  Case whole = built.steps.front().test;
  for (size_t step = 1; step < built.steps.size(); ++step) {
    std::optional<int> fed;
    if (const auto link = built.blueprint.steps[step].fed_by) {
      fed = whole.graph().operations[link->step].outputs[link->output];
      make_temporary(whole, *fed);
    }
    append(whole, built.steps[step].test, fed);
  }
  return whole;
}

}  // namespace

bool can_feed(const Computed& step, int output) {
  const Graph& graph = step.test.graph();
  if (output >= std::ssize(graph.outputs)) return false;
  const int index = graph.outputs[output];
  const std::vector<OperandPlan> plans = plan_comparison(step.test);
  const OperandPlan& plan = plans[index];
  const bool has_one_value = plan.compare != Compare::Nonzero &&
                             plan.compare != Compare::Distribution &&
                             plan.compare != Compare::Unspecified;
  return has_one_value && !plan.unordered_within && !plan.counted_by &&
         !guides_comparison(plans, index) && is_modest(step.test, index) &&
         !step.test.bindings.at(index).tensor.data.empty();
}

bool add_step(Built& built, const Step& step) {
  std::optional<Feed> feed;
  if (const auto link = step.fed_by) {
    if (!can_feed(built.steps[link->step], link->output)) return false;
    feed = feed_from(built.steps[link->step].test, link->output);
  }
  auto computed = compute_case(step.recipe, feed ? &*feed : nullptr);
  if (!computed || (feed && guides_comparison(plan_comparison(computed->test), 0))) return false;
  built.blueprint.steps.push_back(step);
  built.steps.push_back(std::move(*computed));
  return true;
}

bool finish(Built& built) {
  built.test = stitch(built);
  if (built.steps.size() > 1 && !validate(built.test.model).diagnostics.empty()) return false;
  const std::string_view variation = built.blueprint.variation;
  if (variation.empty()) return true;
  auto varied = variations_of(built.test, [&](std::string_view name) { return name == variation; });
  if (varied.empty()) return false;
  built.test = std::move(varied.front());
  built.test.name.clear();
  return true;
}

std::optional<Built> build(const Blueprint& blueprint) {
  Built built{.blueprint = {.variation = blueprint.variation}};
  for (const Step& step : blueprint.steps) {
    if (!add_step(built, step)) return std::nullopt;
  }
  if (!finish(built)) return std::nullopt;
  return built;
}

}  // namespace nnconform
