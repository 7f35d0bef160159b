#include "harness/runner/procedures.h"

#include <algorithm>
#include <cmath>

#include "kernels/executor.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/case_edit.h"
#include "validator/registry.h"
#include "validator/signature.h"
#include "validator/validator.h"

namespace nnconform {

std::vector<Tensor> decoy_inputs(const Case& test) {
  std::vector<Tensor> inputs = inputs_of(test);
  const Graph& graph = test.graph();
  // In a larger model a changed value could reach a rule or a loop condition further on.
  if (test.model.graphs.size() > 1 || graph.operations.size() > 1 ||
      first_unknown_operation(test.model) != nullptr) {
    return inputs;
  }
  const Signature signature = signature_of(test);
  std::vector<bool> constrained(graph.operands.size());
  signature.for_each_operand([&](int slot, int index) {
    if (signature.table->slots[slot].constrained) constrained[index] = true;
  });
  const auto reverse = [&](std::vector<Tensor> tensors, bool even_constrained) {
    for (size_t i = 0; i < tensors.size(); ++i) {
      const OperandType type = graph.operands[graph.inputs[i]].type;
      const bool is_data = even_constrained && info(type).domain != Domain::Integer;
      if (constrained[graph.inputs[i]] && !is_data) continue;
      std::vector<Wide> values = unpack<Wide>(type, tensors[i].data);
      std::reverse(values.begin(), values.end());
      tensors[i].data = pack(type, values);
    }
    return tensors;
  };
  std::vector<Tensor> bold = reverse(inputs, true);
  const bool legal = validate(test.model).valid() && execute(test.model, bold).diagnostics.empty();
  return legal ? bold : reverse(inputs, false);
}

Case decoy_case(Case test, const std::vector<Tensor>& inputs,
                const std::vector<protocol::OutputReply>& alone) {
  if (auto bounded = with_derived_bounds(test)) test = std::move(*bounded);
  const Graph& graph = test.graph();
  for (size_t i = 0; i < inputs.size(); ++i) test.bindings[graph.inputs[i]].tensor = inputs[i];
  const std::vector<OperandPlan> plans = plan_comparison(test);
  for (size_t i = 0; i < alone.size(); ++i) {
    const int index = graph.outputs[i];
    Binding& binding = test.bindings.at(index);
    const Tolerance& flat = plans[index].tolerance;
    const double widest = binding.bound.empty() ? 0 : std::ranges::max(binding.bound);
    binding = {.tensor = {*alone[i].shape, alone[i].data}, .ignored = binding.ignored};
    for (const double value : unpack(graph.operands[index].type, alone[i].data)) {
      binding.bound.push_back(2 *
                              std::max(widest, flat.absolute + flat.relative * std::abs(value)));
    }
  }
  return test;
}

}  // namespace nnconform
