#include "suite/bounds/precision.h"

#include <algorithm>
#include <cmath>

#include "kernels/executor.h"
#include "kernels/hooks.h"
#include "model/floats.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/case_edit.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

bool is_discontinuous(const Model& model) {
  return std::ranges::any_of(model.graphs, [&](const Graph& graph) {
    return std::ranges::any_of(graph.operations, [&](const Operation& each) {
      return find_op(model, each)->discontinuous;
    });
  });
}

// What the case states was chosen for float32, so it is only the least that is allowed.
void widen_bounds(Case& test) {
  Case unstated = test;
  unstated.tolerance = {};
  for (auto& [index, binding] : unstated.bindings) binding.bound.clear();
  if (auto derived = with_derived_bounds(unstated)) unstated = std::move(*derived);
  const std::vector<OperandPlan> stated_plans = plan_comparison(test);
  const std::vector<OperandPlan> plans = plan_comparison(unstated);
  for (const int index : test.graph().outputs) {
    if (!test.bindings.contains(index) || test.bindings.at(index).ignored) continue;
    if (plans[index].tolerance.absolute == 0) continue;
    std::vector<double> errors = allowed_errors(test, index, stated_plans[index]);
    std::ranges::transform(errors, allowed_errors(unstated, index, plans[index]), errors.begin(),
                           std::ranges::max);
    test.bindings.at(index).bound = std::move(errors);
  }
}

class RoundedOperands : public KernelHooks {
 public:
  void input(const Frame& frame, int slot, int member, std::vector<double>& values) override {
    if (frame.operand(slot, member).operand->type != OperandType::TensorFloat32) return;
    for (double& value : values) value = rounded_to(frame.scope().model.float32_as, value);
  }
};

bool survives_rounding(const Case& test) {
  Case rounded = test;
  const Rounded effect = round_float32_data(rounded, test.model.float32_as);
  if (effect != Rounded::Something) return effect == Rounded::Nothing;
  if (is_discontinuous(test.model)) return false;
  RoundedOperands hooks;
  const Execution execution = execute(rounded.model, inputs_of(rounded), {.hooks = &hooks});
  return execution.succeeded() && are_within_share(test, execution.outputs, kShareOfInputs);
}

}  // namespace

Rounded round_float32_data(Case& test, Element element) {
  const bool alone = is_one_operation(test);
  Rounded worst = Rounded::Nothing;
  for_each_operand(test, [&](const Operand& operand, Bytes* data) {
    if (info(operand.type).element != Element::Float32) return;
    if (!alone) worst = std::max(worst, Rounded::Something);
    if (data == nullptr) return;
    std::vector<double> values = unpack(operand.type, *data);
    const bool fed = operand.lifetime != Lifetime::Output;
    for (double& value : values) {
      if (!std::isfinite(value)) continue;
      const double near = rounded_to(element, value);
      if (!std::isfinite(near)) worst = Rounded::ToInfinity;
      if (fed && std::exchange(value, near) != near) worst = std::max(worst, Rounded::Something);
    }
    *data = pack(operand.type, values);
  });
  return worst;
}

std::optional<std::vector<Tensor>> continuous_outputs(const Case& test) {
  if (!validate(test.model).valid() || is_discontinuous(test.model)) return std::nullopt;
  Execution execution = execute(test.model, inputs_of(test));
  if (!execution.succeeded()) return std::nullopt;
  return std::move(execution.outputs);
}

bool are_within_share(const Case& test, const std::vector<Tensor>& outputs, double share) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  return std::ranges::equal(test.graph().outputs, outputs, [&](int index, const Tensor& found) {
    const auto wanted = test.bindings.find(index);
    if (wanted == test.bindings.end()) return true;
    if (found.shape != wanted->second.tensor.shape) return false;
    if (wanted->second.ignored || found.data == wanted->second.tensor.data) return true;
    const OperandType type = test.graph().operands[index].type;
    const std::vector<double> expected = unpack(type, wanted->second.tensor.data);
    const std::vector<double> actual = unpack(type, found.data);
    const std::vector<double> allowed = allowed_errors(test, index, plans[index]);
    for (size_t i = 0; i < expected.size(); ++i) {
      const bool same =
          actual[i] == expected[i] || (std::isnan(actual[i]) && std::isnan(expected[i]));
      const double limit = is_float(type) ? share * allowed[i] : allowed[i];
      if (!same && !(std::abs(actual[i] - expected[i]) <= limit)) return false;
    }
    return true;
  });
}

void lower_precision(Case& test, Element precision) {
  if (test.model.float32_as == precision) return;
  bool others_survive = true;
  for (Bindings& bindings : test.earlier) {
    Case execution = one_execution(test, std::move(bindings));
    lower_precision(execution, precision);
    others_survive = others_survive && execution.rule != kBeyondPrecision;
    bindings = std::move(execution.bindings);
  }
  for (Case& other : test.beside) {
    lower_precision(other, precision);
    others_survive = others_survive && other.rule != kBeyondPrecision;
  }
  test.model.float32_as = precision;
  const auto has_float32 = [](const Graph& graph) {
    return std::ranges::count(graph.operands, OperandType::TensorFloat32, &Operand::type) > 0;
  };
  if (test.expect != Expectation::Pass || std::ranges::none_of(test.model.graphs, has_float32) ||
      !validate(test.model).valid()) {
    return;
  }
  widen_bounds(test);
  if (others_survive && survives_rounding(test)) return;
  test.rule = kBeyondPrecision;
  test.optional_rule = true;
}

}  // namespace nnconform
