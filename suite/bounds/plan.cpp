#include "suite/bounds/plan.h"

#include <algorithm>
#include <cmath>

#include "model/floats.h"
#include "suite/common/sampling.h"
#include "validator/registry.h"
#include "validator/signature.h"

namespace nnconform {
namespace {

Element coarser(Element a, Element b) {
  return info(b).mantissa_bits < info(a).mantissa_bits ? b : a;
}

// The coarsest element in which a driver may compute any of the model.
Element precision_of(const Model& model) {
  std::optional<Element> coarsest;
  if (model.relaxed) coarsest = computed_in(model, OperandType::TensorFloat32);
  for (const Graph& graph : model.graphs) {
    for (const Operand& operand : graph.operands) {
      const TypeInfo& type = info(operand.type);
      if (!type.tensor || type.list || computed_in(operand.type) != type.element) continue;
      coarsest = coarser(coarsest.value_or(type.element), computed_in(model, operand.type));
    }
  }
  return coarsest.value_or(Element::Float32);
}

class Planner {
 public:
  explicit Planner(const Case& test)
      : test_(test),
        graph_(test.graph()),
        precision_(precision_of(test.model)),
        plans_(graph_.operands.size()) {}

  std::vector<OperandPlan> plan() && {
    for (const Operation& operation : graph_.operations) {
      for (const int index : operation.outputs) plans_[index].compare = Compare::Tolerance;
      if (const OpTable* table = find_op(test_.model, operation)) {
        if (const auto signature = closest_signature(*table, graph_, operation)) follow(*signature);
      }
      for (const int index : operation.outputs) inherit(operation, index);
    }
    for (const int index : graph_.outputs) apply_override(index);
    return std::move(plans_);
  }

 private:
  void follow(const Signature& signature) {
    const auto operand_in = [&](int slot) -> std::optional<int> {
      if (slot == kNoSlot || signature.operands(slot).empty()) return std::nullopt;
      return signature.operands(slot).front();
    };
    signature.for_each_operand([&](int slot, int index) {
      const Slot& spec = signature.table->slots[slot];
      if (!spec.output) return;
      plans_[index] = {.compare = spec.compare,
                       .unordered_within = operand_in(spec.unordered_within),
                       .counted_by = operand_in(spec.counted_by),
                       .drawn_from = operand_in(spec.drawn_from),
                       .rounds_any_way = sampling_of(*signature.table).draws.empty()};
    });
  }

  bool is_inexact(int index) const { return plans_[index].tolerance.absolute > 0; }

  bool moves_exactly(const Operation& operation, const Operand& output) const {
    if (rounds_float32(test_.model) && output.type == OperandType::TensorFloat32) return false;
    return std::none_of(operation.inputs.begin(), operation.inputs.end(), [&](int index) {
      const Operand& input = graph_.operands[index];
      return input.type == output.type && (is_inexact(index) || !same_quantization(input, output));
    });
  }

  void inherit(const Operation& operation, int index) {
    const Operand& output = graph_.operands[index];
    OperandPlan& plan = plans_[index];
    // Whatever is computed row by row from unordered rows is in the same unknown order.
    for (const int input : operation.inputs) {
      if (!plan.unordered_within) plan.unordered_within = plans_[input].unordered_within;
    }
    // A whole number or a constant may be too long for the precision.
    if (plan.compare == Compare::Exact && output.type == OperandType::TensorFloat32 &&
        test_.model.float32_as != Element::Float32) {
      plan.compare = Compare::Tolerance;
    }
    const bool rounded = plan.compare == Compare::Tolerance || plan.compare == Compare::Sum ||
                         (plan.compare == Compare::Moved && !moves_exactly(operation, output));
    if (!rounded) return;
    if (is_quantized(output.type)) plan.tolerance = {1, 0};
    if (!is_float(output.type)) return;
    const Element element = coarser(precision_, info(output.type).element);
    plan.tolerance = test_.model.op_set->tolerance(element);
    plan.roundoff = unit_roundoff(element);
    // An input that may be a step off passes that step on.
    for (const int input : operation.inputs) {
      const Operand& fed = graph_.operands[input];
      const double error = plans_[input].tolerance.absolute * (is_scaled(fed.type) ? fed.scale : 1);
      plan.tolerance.absolute = std::max(plan.tolerance.absolute, error);
    }
  }

  void apply_override(int index) {
    const OperandType type = graph_.operands[index].type;
    const ToleranceOverride& given = test_.tolerance;
    Tolerance& tolerance = plans_[index].tolerance;
    if (is_float(type)) {
      tolerance = {given.atol.value_or(tolerance.absolute),
                   given.rtol.value_or(tolerance.relative)};
    } else if (is_quantized(type)) {
      tolerance.absolute = given.steps.value_or(tolerance.absolute);
    }
  }

  const Case& test_;
  const Graph& graph_;
  Element precision_;
  std::vector<OperandPlan> plans_;
};

}  // namespace

std::vector<OperandPlan> plan_comparison(const Case& test) { return Planner(test).plan(); }

std::vector<double> allowed_errors(const Case& test, int index, const OperandPlan& plan) {
  const Binding& binding = test.bindings.at(index);
  if (!binding.bound.empty()) return binding.bound;
  std::vector<double> errors = unpack(test.graph().operands[index].type, binding.tensor.data);
  for (double& value : errors) {
    value = std::isfinite(value)
                ? plan.tolerance.absolute + plan.tolerance.relative * std::abs(value)
                : 0;
  }
  return errors;
}

}  // namespace nnconform
