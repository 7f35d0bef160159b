#include "validator/signature.h"

#include <algorithm>
#include <limits>

#include "validator/registry.h"

namespace nnconform {
namespace {

void place(const OpTable& table, std::span<const int> slots, size_t count,
           std::span<Positions> positions) {
  const auto variadic_count = static_cast<int>(count + 1 - slots.size());
  int next = 0;
  for (const int slot : slots) {
    positions[slot] = {next, table.slots[slot].variadic ? variadic_count : 1};
    next += positions[slot].count;
  }
}

// Stops counting at `enough`.
int wrong_types(const Signature& signature, const Graph& graph, int enough) {
  int wrong = 0;
  for (int slot = 0; slot < std::ssize(signature.positions) && wrong < enough; ++slot) {
    for (const int index : signature.operands(slot)) {
      if (!accepts(signature.type_use(slot), graph.operands[index].type)) ++wrong;
    }
  }
  return wrong;
}

// The first form and row with fewer than `limit` wrong types that no later one improves on.
std::optional<Signature> best_signature(const OpTable& table, const Graph& graph,
                                        const Operation& operation, int limit) {
  std::optional<Signature> best;
  for (const Form& form : table.forms) {
    if (!takes_count(table, form.inputs, operation.inputs.size()) ||
        !takes_count(table, form.outputs, operation.outputs.size())) {
      continue;
    }
    Signature candidate{&table, &operation, &form, nullptr,
                        decltype(Signature::positions)(table.slots.size())};
    place(table, form.inputs, operation.inputs.size(), candidate.positions);
    place(table, form.outputs, operation.outputs.size(), candidate.positions);
    for (const TypeRow& row : table.rows) {
      candidate.row = &row;
      const int wrong = wrong_types(candidate, graph, limit);
      if (wrong == 0) return candidate;
      if (wrong < limit) {
        limit = wrong;
        best = candidate;
      }
    }
  }
  return best;
}

}  // namespace

bool takes_count(const OpTable& table, std::span<const int> slots, size_t count) {
  if (count + 1 < slots.size()) return false;
  for (const int slot : slots) {
    if (table.slots[slot].variadic) return count + 1 >= slots.size() + table.slots[slot].min_count;
  }
  return count == slots.size();
}

bool accepts(const TypeUse& use, OperandType type) {
  return use.type ? *use.type == type : type != OperandType::Subgraph;
}

std::optional<Signature> exact_signature(const OpTable& table, const Graph& graph,
                                         const Operation& operation) {
  return best_signature(table, graph, operation, 1);
}

std::optional<Signature> closest_signature(const OpTable& table, const Graph& graph,
                                           const Operation& operation) {
  return best_signature(table, graph, operation, std::numeric_limits<int>::max());
}

Signature signature_of(const Graph& graph, const Operation& operation) {
  return exact_signature(*find_op(operation.op), graph, operation).value();
}

}  // namespace nnconform
