#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "validator/table.h"

namespace nnconform {

// Defined by the generated tables.
std::span<const OpTable* const> built_in_ops();

// Those and the operations of the packs loaded so far, sorted by name.
std::span<const OpTable* const> all_ops();
std::vector<const OpTable*> ops_of(const OpSet& set);

// Adds all of them, or throws std::runtime_error if a name or a code is taken. Like every `add_`
// function of a pack, it must be called before other threads use the registry.
void add_ops(std::span<const OpTable* const> tables);

// Null if there is no such operation.
const OpTable* find_op(std::string_view name, const OpSet& set = kNnapi);
const OpTable* find_op(const Model& model, const Operation& operation);

// In any letter case, as people type it. Null `set` stands for any op set.
const OpTable* find_op_named(std::string_view text, const OpSet* set = nullptr);

// The first operation of the model that has no spec, or null.
const Operation* first_unknown_operation(const Model& model);

}  // namespace nnconform
