#pragma once

#include "model/model.h"
#include "validator/diagnostic.h"

// The rules on how a model is wired: `model.*`.
namespace nnconform {

// Indices, the input and output lists, and who writes and reads each operand.
void check_wiring(const Model& model, int graph, Diagnostics& diagnostics);

// No graph refers to itself, directly or through others.
void check_references(const Model& model, Diagnostics& diagnostics);

}  // namespace nnconform
