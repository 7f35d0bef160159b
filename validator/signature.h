#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/model.h"
#include "validator/table.h"

namespace nnconform {

// Where a slot's operands stand in the operation's list of inputs or outputs.
struct Positions {
  int first = 0;
  int count = 0;
};

// An operation read as one form and one type row of its spec.
struct Signature {
  const OpTable* table;
  const Operation* operation;
  const Form* form;
  const TypeRow* row;
  int version;
  SmallVector<Positions, 24> positions;  // By slot.

  // The indices of a slot's operands: none if this form does not list it, or it is an attribute
  // that is not given.
  std::span<const int> operands(int slot) const {
    const auto& list = table->slots[slot].output ? operation->outputs : operation->inputs;
    return std::span(list).subspan(positions[slot].first, positions[slot].count);
  }

  const TypeUse& type_use(int slot) const { return row->columns[table->slots[slot].column]; }

  // Calls visit(slot, operand index) for each input, then for each output.
  template <class Visit>
  void for_each_operand(Visit visit) const {
    for (int slot = 0; slot < std::ssize(positions); ++slot) {
      for (const int index : operands(slot)) visit(slot, index);
    }
  }
};

// Whether a form's list of slots can take this many operands.
bool takes_count(const OpTable& table, std::span<const int> slots, size_t count);

// Whether a type is one that the row allows in that column.
bool accepts(const TypeUse& use, OperandType type);

// The first form and row with no wrong type. The operation's indices must be in range.
std::optional<Signature> exact_signature(const OpTable& table, const Graph& graph,
                                         const Operation& operation);

// The form and row with the fewest wrong types, the earliest of equals. Nothing if no form of its
// version has these operand counts. The operation's indices must be in range.
std::optional<Signature> closest_signature(const OpTable& table, const Graph& graph,
                                           const Operation& operation);

// The same for an operation of a valid model.
Signature signature_of(const Model& model, const Graph& graph, const Operation& operation);

// The slot of the attribute that has this name in that version, or kNoSlot.
int attribute_slot(const OpTable& table, int version, std::string_view name);

}  // namespace nnconform
