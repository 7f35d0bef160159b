#include "library/reference.h"

#include "kernels/executor.h"
#include "library/call_model.h"
#include "library/conformance.h"
#include "suite/common/case_edit.h"
#include "validator/operation_rules.h"

namespace nnconform::library {
namespace {

std::vector<Tensor> oracle_outputs(const CallModel& model) {
  if (has_error(model.diagnostics)) throw InvalidCall(model.diagnostics);
  Execution execution = execute(model.test.model, inputs_of(model.test));
  if (!execution.succeeded()) throw InvalidCall(model.in_own_terms(execution.diagnostics));
  return std::move(execution.outputs);
}

// The actual outputs say how many are wanted. But if the call itself says otherwise, it is they
// that are wrong.
CallModel model_for(const Actual& actual, const Call& call) {
  std::vector<Output> hints;
  for (const std::optional<Array>& each : actual)
    hints.push_back(each ? Output{each->element, each->quantization} : Output());
  const auto if_valid = [&](std::span<const Output> with) -> std::optional<CallModel> {
    try {
      CallModel model = model_of(call, with);
      if (!has_error(model.diagnostics)) return model;
      return std::nullopt;
    } catch (const InvalidCall&) {
      return std::nullopt;
    }
  };
  if (auto model = if_valid(hints)) return std::move(*model);
  if (auto model = if_valid({})) return std::move(*model);
  return model_of(call, hints);
}

}  // namespace

std::vector<Array> reference(const Call& call) {
  const CallModel model = model_of(call);
  const Graph& graph = model.test.graph();
  std::vector<Array> outputs;
  for (Tensor& tensor : oracle_outputs(model))
    outputs.push_back(array_of(graph.operands[graph.outputs[outputs.size()]], std::move(tensor)));
  return outputs;
}

Diagnostics validate(const Call& call) {
  const CallModel model = model_of(call);
  if (has_error(model.diagnostics)) return model.diagnostics;
  Scope scope = scope_of(model.test);
  Diagnostics found;
  check_operation(Frame(scope, signature_of(model.test)), Stage::Run, scope, found);
  return model.in_own_terms(std::move(found));
}

Conformance compare(const Actual& actual, const Call& call) {
  check_actual(actual);
  CallModel model = model_for(actual, call);
  std::vector<Tensor> expected = oracle_outputs(model);
  for (size_t position = 0; position < expected.size(); ++position)
    model.test.bindings[model.test.graph().outputs[position]] = {std::move(expected[position])};
  return compare_with_oracle(actual, std::move(model.test));
}

}  // namespace nnconform::library
