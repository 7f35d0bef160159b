#include "drivers/neuralnetworks/operations.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>

#include "drivers/neuralnetworks/failure.h"
#include "validator/operation_rules.h"
#include "validator/pack_loader.h"
#include "validator/registry.h"
#include "validator/signature_rules.h"

namespace nnconform::nnapi {
namespace {

// Copies operands of `from` to `to` without their values, and returns their new indices.
std::vector<int> declare(const Graph& from, const std::vector<int>& indices, Graph& to) {
  std::vector<int> copies;
  copies.reserve(indices.size());
  for (const int index : indices) {
    const Operand& operand = from.operands[index];
    copies.push_back(static_cast<int>(to.operands.size()));
    to.operands.push_back({operand.type, operand.shape, Lifetime::Input, operand.scale,
                           operand.zero_point, operand.channel_quant});
  }
  return copies;
}

// The inputs and outputs of a graph or an operation, in a graph of their own.
template <class Part>
Graph interface_of(const Part& part, const Graph& graph) {
  Graph interface;
  interface.inputs = declare(graph, part.inputs, interface);
  interface.outputs = declare(graph, part.outputs, interface);
  return interface;
}

// A wrong count of operands is reported without the stage that its spec gives it.
void note_stages(const OpTable& table, std::span<Diagnostic> diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    const auto check = std::ranges::find(table.checks, diagnostic.rule, &Check::id);
    if (check != table.checks.end()) diagnostic.enforced = check->enforced;
  }
}

}  // namespace

std::string_view operation_name(int32_t code) {
  static const auto names = [] {
    load_op_packs_from_environment();
    std::unordered_map<int32_t, std::string_view> by_code;
    for (const OpTable* table : ops_of(kNnapi)) by_code.emplace(table->code, table->name);
    by_code.emplace(ANEURALNETWORKS_OEM_OPERATION, kOemOperation);
    return by_code;
  }();
  const auto found = names.find(code);
  if (found == names.end()) throw bad_data("there is no operation with the code {}", code);
  return found->second;
}

void check_statically(const Operation& operation, Scope& scope, Diagnostics& diagnostics) {
  if (operation.op == kOemOperation) return;
  const size_t first = diagnostics.size();
  auto signature = check_signature(scope.model, scope.graph_index, operation, diagnostics);
  if (!signature) return note_stages(*find_op(operation.op), std::span(diagnostics).subspan(first));

  // The other checks are left out and not ignored, since one that fails silences later ones.
  OpTable table = *signature->table;
  std::vector<Check> checks;
  std::ranges::copy_if(table.checks, std::back_inserter(checks),
                       [](const Check& check) { return check.enforced == Enforced::Validation; });
  table.checks = checks;
  signature->table = &table;
  check_operation(Frame(scope, std::move(*signature)), Stage::Validation, scope, diagnostics);
  for (const int index : operation.outputs) {
    scope.facts[index].shape = scope.graph().operands[index].shape;
  }
}

void check_new_operation(const Graph& graph, const Operation& operation,
                         std::span<const Graph* const> referenced) {
  Model model{.graphs = {interface_of(operation, graph)}};
  for (size_t position = 0; position < referenced.size(); ++position) {
    if (referenced[position] == nullptr) continue;
    Operand& reference = model.graphs.front().operands[position];
    reference.lifetime = Lifetime::Subgraph;
    reference.graph = static_cast<int>(model.graphs.size());
    model.graphs.push_back(interface_of(*referenced[position], *referenced[position]));
  }
  Graph& alone = model.graphs.front();
  alone.operations.push_back({operation.op, alone.inputs, alone.outputs});
  Scope scope(model, 0);
  Diagnostics found;
  check_statically(alone.operations.front(), scope, found);
  if (found.empty()) return;
  refuse_static_errors(fmt::format("as a model of its own, operation {}", graph.operations.size()),
                       std::move(found));
}

void refuse_static_errors(std::string_view subject, Diagnostics diagnostics) {
  std::erase_if(diagnostics,
                [](const Diagnostic& d) { return d.enforced != Enforced::Validation; });
  if (has_error(diagnostics)) throw bad_data("{} is invalid:\n{}", subject, to_string(diagnostics));
}

}  // namespace nnconform::nnapi
