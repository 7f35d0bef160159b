#pragma once

#include "model/model.h"
#include "suite/common/sampling.h"

namespace nnconform {

// The first of a spec's `disputed` conditions that an operation is known to meet before the
// model runs, or null. The model must be valid, but for operations that have no spec.
const Dispute* find_disputed(const Model& model);

}  // namespace nnconform
