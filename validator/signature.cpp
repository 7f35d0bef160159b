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

void place_attributes(Signature& signature) {
  const Operation& operation = *signature.operation;
  int position = operation.positional_count() + operation.captures;
  for (const std::string& name : operation.attributes) {
    const int slot = attribute_slot(*signature.table, signature.version, name);
    if (slot != kNoSlot) signature.positions[slot] = {position, 1};
    ++position;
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
  const std::optional<int> version = table.version_at(operation.version);
  if (!version || operation.positional_count() < 0) return best;
  for (const Form& form : table.forms) {
    if (!form.versions.contain(*version) ||
        !takes_count(table, form.inputs, operation.positional_count()) ||
        !takes_count(table, form.outputs, operation.outputs.size())) {
      continue;
    }
    Signature candidate{&table,  &operation, &form,
                        nullptr, *version,   decltype(Signature::positions)(table.slots.size())};
    place(table, form.inputs, operation.positional_count(), candidate.positions);
    place(table, form.outputs, operation.outputs.size(), candidate.positions);
    place_attributes(candidate);
    for (const TypeRow& row : table.rows) {
      if (!row.versions.contain(*version)) continue;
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

Signature signature_of(const Model& model, const Graph& graph, const Operation& operation) {
  return exact_signature(*find_op(model, operation), graph, operation).value();
}

int attribute_slot(const OpTable& table, int version, std::string_view name) {
  for (int slot = 0; slot < std::ssize(table.slots) && !name.empty(); ++slot) {
    const Slot& spec = table.slots[slot];
    if (spec.attribute == name && spec.versions.contain(version)) return slot;
  }
  return kNoSlot;
}

}  // namespace nnconform
