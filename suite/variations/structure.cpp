// Variations that change how a model is put together or run, and never what it computes.
#include <algorithm>
#include <array>
#include <utility>

#include "model/quantization.h"
#include "suite/bounds/plan.h"
#include "suite/common/case_edit.h"
#include "suite/variations/kinds.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform::variations {
namespace {

constexpr size_t kHighestAddRank = 4;

bool can_add_zero(Case& test, int index) {
  constexpr std::array kAddTypes = {OperandType::TensorFloat32, OperandType::TensorFloat16,
                                    OperandType::TensorQuant8, OperandType::TensorQuant8Signed};
  return std::count(kAddTypes.begin(), kAddTypes.end(), test.graph().operands[index].type) > 0 &&
         data_of(test, index) != nullptr && actual_shape(test, index)->size() <= kHighestAddRank;
}

// Hands an input's or output's role to a new operand, and leaves a temporary in its place.
int split_off_role(Case& test, int& index) {
  const int outer = add_operand(test, test.graph().operands[index]);
  test.graph().operands[index].lifetime = Lifetime::Temporary;
  test.bindings[outer] = std::move(test.bindings.extract(index).mapped());
  return std::exchange(index, outer);
}

Operation add_zero(Case& test, int from, int to) {
  Operand zero = test.graph().operands[from];
  zero.shape = Extents{1};
  zero.lifetime = Lifetime::Constant;
  zero.data = encode(zero, *zero.shape, {0});
  const int zero_index = add_operand(test, std::move(zero));
  return {"ADD", {from, zero_index, add_scalar(test, OperandType::Int32, 0)}, {to}};
}

template <class Forget>
bool forget_result_shapes(Case& test, Forget forget) {
  bool changed = false;
  for (Operand& operand : test.graph().operands) {
    const bool computed =
        operand.lifetime == Lifetime::Output || operand.lifetime == Lifetime::Temporary;
    if (!computed || !info(operand.type).tensor || !operand.shape) continue;
    const Shape vaguer = forget(*operand.shape);
    changed = std::exchange(operand.shape, vaguer) != vaguer || changed;
  }
  return changed;
}

}  // namespace

bool feed(Case& test, const std::function<bool(int)>& wanted) {
  const size_t before = test.graph().inputs.size();
  // A value that is fed no longer shows in the model which feature level it needs.
  const int level = validate(test.model).feature_level;
  for (int index = 0; index < std::ssize(test.graph().operands); ++index) {
    if (wanted(index) && !is_attribute(test.graph(), index)) make_input(test, index);
  }
  if (validate(test.model).feature_level < level) test.since = std::max(test.since, level);
  return test.graph().inputs.size() > before;
}

bool constants_as_inputs(Case& test) {
  return feed(test, [&](int index) {
    const Operand& operand = test.graph().operands[index];
    return operand.lifetime == Lifetime::Constant && info(operand.type).tensor;
  });
}

bool everything_as_inputs(Case& test) {
  constants_as_inputs(test);
  return feed(test, [&](int index) {
    const Operand& operand = test.graph().operands[index];
    return operand.lifetime == Lifetime::Constant || operand.lifetime == Lifetime::Omitted;
  });
}

bool inputs_as_internal(Case& test) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  std::vector<Operation> added;
  for (int& input : test.graph().inputs) {
    // Draws are judged against their logits, which must stay in sight.
    const auto draws_from_it = [&](const OperandPlan& plan) { return plan.drawn_from == input; };
    if (!can_add_zero(test, input) || std::any_of(plans.begin(), plans.end(), draws_from_it))
      continue;
    const int inner = split_off_role(test, input);
    added.push_back(add_zero(test, input, inner));
  }
  auto& operations = test.graph().operations;
  operations.insert(operations.begin(), added.begin(), added.end());
  return !added.empty();
}

bool outputs_as_internal(Case& test) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  bool changed = false;
  for (int& output : test.graph().outputs) {
    // These ways of comparing would not survive the addition.
    const OperandPlan& plan = plans[output];
    if (plan.counted_by || plan.compare == Compare::Nonzero ||
        plan.compare == Compare::Unspecified || !can_add_zero(test, output)) {
      continue;
    }
    const int inner = split_off_role(test, output);
    test.graph().operations.push_back(add_zero(test, inner, output));
    changed = true;
  }
  return changed;
}

bool unknown_extents(Case& test) {
  return forget_result_shapes(
      test, [](const Extents& shape) { return Shape(Extents(shape.size(), kUnknownExtent)); });
}

bool unknown_ranks(Case& test) {
  return forget_result_shapes(test, [](const Extents&) { return Shape(); });
}

// NNAPI takes a short buffer only for an output whose size is not declared.
bool short_output(Case& test) {
  unknown_extents(test);
  test.procedure = Procedure::ShortOutput;
  return output_to_shorten(test).has_value();
}

bool second_run(Case& test) {
  // The first execution's other data may give another number of rows.
  const auto depends_on_data = [&](const Operation& operation) {
    return std::ranges::any_of(find_op(test.model, operation)->slots, &Slot::sized_by_kernel);
  };
  if (test.model.graphs.size() == 1 &&
      std::ranges::any_of(test.graph().operations, depends_on_data)) {
    unknown_extents(test);
  }
  test.procedure = Procedure::Twice;
  return true;
}

bool concurrent(Case& test) {
  if (!second_run(test)) return false;
  test.procedure = Procedure::Concurrent;
  return true;
}

}  // namespace nnconform::variations
