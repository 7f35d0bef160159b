#pragma once

#include "model/model.h"

namespace nnconform::variants {

// Rewrites a valid model's main graph as an engine would, wherever that is legal: zero padding goes
// into convolutions, constant scales, shifts and batch normalizations into weights, clamps into the
// operation before, and transposes in a row become one or none.
Model optimized(const Model& model);

}  // namespace nnconform::variants
