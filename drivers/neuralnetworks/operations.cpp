#include "drivers/neuralnetworks/operations.h"

#include <algorithm>
#include <unordered_map>

#include "drivers/neuralnetworks/failure.h"
#include "validator/pack_loader.h"
#include "validator/registry.h"
#include "validator/signature_rules.h"
#include "validator/validator.h"

namespace nnconform::nnapi {
namespace {

// A model of this operation alone, in which no value is known.
Model isolate(const Graph& graph, const Operation& operation) {
  Model model;
  Graph& alone = model.graphs.emplace_back();
  const auto declare = [&](const std::vector<int>& indices, Lifetime lifetime) {
    std::vector<int> copies;
    copies.reserve(indices.size());
    for (const int index : indices) {
      const Operand& operand = graph.operands[index];
      copies.push_back(static_cast<int>(alone.operands.size()));
      alone.operands.push_back({operand.type, operand.shape, lifetime, operand.scale,
                                operand.zero_point, operand.channel_quant});
    }
    return copies;
  };
  alone.inputs = declare(operation.inputs, Lifetime::Input);
  alone.outputs = declare(operation.outputs, Lifetime::Output);
  alone.operations.push_back({operation.op, alone.inputs, alone.outputs});
  return model;
}

bool awaits_a_call(const Operand& operand) {
  return operand.type == OperandType::Subgraph ||
         (info(operand.type).domain == Domain::PerChannel && !operand.channel_quant);
}

}  // namespace

std::string_view operation_name(int32_t code) {
  static const auto names = [] {
    load_op_packs_from_environment();
    std::unordered_map<int32_t, std::string_view> by_code;
    for (const OpTable* table : ops_of(kNnapi)) by_code.emplace(table->code, table->name);
    return by_code;
  }();
  const auto found = names.find(code);
  if (found == names.end()) throw bad_data("there is no operation with the code {}", code);
  return found->second;
}

void check_declared_operation(const Graph& graph, const Operation& operation) {
  const Model model = isolate(graph, operation);
  const Graph& alone = model.graphs.front();
  Diagnostics found;
  if (std::any_of(alone.operands.begin(), alone.operands.end(), awaits_a_call)) {
    check_signature(model, 0, alone.operations.front(), found);
  } else {
    found = validate(model).diagnostics;
    std::erase_if(found, [](const Diagnostic& d) { return d.enforced != Enforced::Validation; });
  }
  if (!has_error(found)) return;
  throw bad_data("as a model of its own, operation {} is invalid:\n{}", graph.operations.size(),
                 to_string(found));
}

}  // namespace nnconform::nnapi
