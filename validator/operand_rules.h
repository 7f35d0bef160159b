#pragma once

#include "model/model.h"
#include "validator/diagnostic.h"

namespace nnconform {

// The rules that an operand's declaration must meet whatever uses it: `operand.*`.
void check_operands(const Model& model, int graph, Diagnostics& diagnostics);

// The rule `operand.size`, which also applies to shapes that are inferred or fed.
void check_operand_size(const Model& model, int graph, int index, const Extents& extents,
                        Diagnostics& diagnostics);

}  // namespace nnconform
