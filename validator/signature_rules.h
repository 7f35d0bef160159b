#pragma once

#include <optional>
#include <string>

#include "validator/signature.h"

// The checks of an operation's name, version, attributes, operand counts and types.
namespace nnconform {

// Finds the form and type row, or reports why there is none.
std::optional<Signature> check_signature(const Model& model, int graph, const Operation& operation,
                                         Diagnostics& diagnostics);

// The table must have a check of this kind for the slot.
const Check& find_check(const OpTable& table, Check::Kind kind, int slot = kNoSlot);

// Puts the place of the operation, and of the check's operand, before what was found.
Diagnostic diagnose(const Check& check, const Model& model, int graph, const Signature& signature,
                    int member, const std::string& finding);

}  // namespace nnconform
