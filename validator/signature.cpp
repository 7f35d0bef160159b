#include "validator/signature.h"

#include <algorithm>
#include <limits>

#include "validator/registry.h"

namespace nnconform {
namespace {

void place(const OpTable& table, std::span<const int> slots, size_t count,
           std::vector<Positions>& positions) {
  const auto variadic_count = static_cast<int>(count + 1 - slots.size());
  int next = 0;
  for (const int slot : slots) {
    positions[slot] = {next, table.slots[slot].variadic ? variadic_count : 1};
    next += positions[slot].count;
  }
}

int wrong_types(const Signature& signature, const Graph& graph) {
  int wrong = 0;
  signature.for_each_operand([&](int slot, int index) {
    if (!accepts(signature.type_use(slot), graph.operands[index].type)) ++wrong;
  });
  return wrong;
}

}  // namespace

bool takes_count(const OpTable& table, std::span<const int> slots, size_t count) {
  for (const int slot : slots) {
    if (table.slots[slot].variadic) return count + 1 >= slots.size() + table.slots[slot].min_count;
  }
  return count == slots.size();
}

bool accepts(const TypeUse& use, OperandType type) {
  return use.type ? *use.type == type : type != OperandType::Subgraph;
}

std::optional<Signature> closest_signature(const OpTable& table, const Graph& graph,
                                           const Operation& operation) {
  std::optional<Signature> best;
  int fewest = std::numeric_limits<int>::max();
  for (const Form& form : table.forms) {
    if (!takes_count(table, form.inputs, operation.inputs.size()) ||
        !takes_count(table, form.outputs, operation.outputs.size())) {
      continue;
    }
    Signature candidate{&table, &operation, &form, nullptr,
                        std::vector<Positions>(table.slots.size())};
    place(table, form.inputs, operation.inputs.size(), candidate.positions);
    place(table, form.outputs, operation.outputs.size(), candidate.positions);
    for (const TypeRow& row : table.rows) {
      candidate.row = &row;
      const int wrong = wrong_types(candidate, graph);
      if (wrong == 0) return candidate;
      if (wrong < fewest) {
        fewest = wrong;
        best = candidate;
      }
    }
  }
  return best;
}

Signature signature_of(const Graph& graph, const Operation& operation) {
  return closest_signature(*find_op(operation.op), graph, operation).value();
}

}  // namespace nnconform
