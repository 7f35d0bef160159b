#include "harness/runner/procedures.h"

#include <algorithm>
#include <cmath>

#include "kernels/executor.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/case_edit.h"
#include "suite/common/unsettled.h"
#include "validator/registry.h"
#include "validator/signature.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

void reverse_values(OperandType type, Tensor& tensor) {
  std::vector<Wide> values = unpack<Wide>(type, tensor.data);
  std::reverse(values.begin(), values.end());
  tensor.data = pack(type, values);
}

// Takes one from each extent that the model leaves open.
void shorten(const Operand& operand, Tensor& tensor) {
  for (size_t axis = 0; axis < tensor.shape.size(); ++axis) {
    const bool open = !operand.shape || (*operand.shape)[axis] == kUnknownExtent;
    if (open && tensor.shape[axis] > 1) --tensor.shape[axis];
  }
  if (!tensor.absent) tensor.data.resize(byte_size(operand.type, tensor.shape));
}

bool has_settled_answer(Case test, const std::vector<Tensor>& inputs) {
  if (!validate(test.model).valid() || !execute(test.model, inputs).diagnostics.empty())
    return false;
  for (size_t i = 0; i < inputs.size(); ++i)
    test.bindings[test.graph().inputs[i]].tensor = inputs[i];
  mark_if_unsettled(test);
  return !is_unsettled(test);
}

std::vector<Tensor> with_data_reversed(const Case& test) {
  std::vector<Tensor> inputs = inputs_of(test);
  const Graph& graph = test.graph();
  // A changed value could reach a rule or a loop condition further on.
  if (test.model.graphs.size() > 1) return inputs;
  std::vector<bool> constrained(graph.operands.size());
  for (auto later = graph.operations.size(); later-- > 0;) {
    const Operation& operation = graph.operations[later];
    const Signature signature = signature_of(test.model, graph, operation);
    const bool feeds_a_rule = std::ranges::any_of(
        operation.outputs, [&](int index) -> bool { return constrained[index]; });
    signature.for_each_operand([&](int slot, int index) {
      const Slot& spec = signature.table->slots[slot];
      if (!spec.output && (feeds_a_rule || spec.constrained)) constrained[index] = true;
    });
  }
  const auto reverse = [&](std::vector<Tensor> tensors, bool even_constrained) {
    for (size_t i = 0; i < tensors.size(); ++i) {
      const OperandType type = graph.operands[graph.inputs[i]].type;
      const bool is_data = even_constrained && info(type).domain != Domain::Integer;
      if (!constrained[graph.inputs[i]] || is_data) reverse_values(type, tensors[i]);
    }
    return tensors;
  };
  std::vector<Tensor> bold = reverse(inputs, true);
  const bool legal = validate(test.model).valid() && execute(test.model, bold).diagnostics.empty();
  return legal ? bold : reverse(inputs, false);
}

}  // namespace

std::vector<Tensor> decoy_inputs(const Case& test) {
  const Graph& graph = test.graph();
  std::vector<Tensor> own = inputs_of(test);
  const bool loops_on_results = graph.operations.size() > 1 && test.model.graphs.size() > 1;
  if (loops_on_results || first_unknown_operation(test.model) != nullptr) return own;
  std::vector<Tensor> decoy = with_data_reversed(test);
  const auto same = [](const Tensor& a, const Tensor& b) { return a.data == b.data; };
  const bool unchanged = std::ranges::equal(decoy, own, same);
  std::vector<Tensor> bolder = decoy;
  for (size_t i = 0; i < bolder.size(); ++i) {
    const Operand& input = graph.operands[graph.inputs[i]];
    if (unchanged) reverse_values(input.type, bolder[i]);
    shorten(input, bolder[i]);
  }
  return !std::ranges::equal(bolder, decoy, same) && has_settled_answer(test, bolder) ? bolder
                                                                                      : decoy;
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
