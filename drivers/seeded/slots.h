#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "validator/table.h"

// What a spec says of its operands, for deciding which faults an operation can have.
namespace nnconform {

inline bool may_have_type(const OpTable& table, const Slot& slot,
                          const std::function<bool(OperandType)>& test) {
  return std::ranges::any_of(table.rows, [&](const TypeRow& row) {
    const TypeUse& use = row.columns[slot.column];
    return use.type && test(*use.type);
  });
}

// The tensors that an operation reads. `constant` chooses those that are usually constants, such as
// weights and axes, or the others, which are its data.
inline std::vector<const Slot*> tensor_inputs(const OpTable& table, bool constant) {
  std::vector<const Slot*> slots;
  for (const Slot& slot : table.slots) {
    if (!slot.output && slot.attribute.empty() && slot.constant == constant &&
        may_have_type(table, slot, [](OperandType type) { return info(type).tensor; })) {
      slots.push_back(&slot);
    }
  }
  return slots;
}

// The first data tensor that the operation always has, or null.
inline const Slot* main_input(const OpTable& table) {
  const std::vector<const Slot*> data = tensor_inputs(table, false);
  return data.empty() || data.front()->optional || data.front()->min_count == 0 ? nullptr
                                                                                : data.front();
}

// The first constant tensor of two or more axes whose values no rule reads, or null.
inline const Slot* weights_input(const OpTable& table) {
  for (const Slot* slot : tensor_inputs(table, true)) {
    if (!slot->constrained && !slot->optional && slot->min_rank >= 2) return slot;
  }
  return nullptr;
}

inline const Slot& first_output(const OpTable& table) {
  return table.slots[table.forms.front().outputs.front()];
}

}  // namespace nnconform
