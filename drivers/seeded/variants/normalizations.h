#pragma once

#include "drivers/seeded/variants/float_sums.h"

namespace nnconform::variants {

// Computes a float softmax or normalization again in float32, and leaves other operations alone.
void compute_normalization(Site& site, const Read& read, Summation summation);

}  // namespace nnconform::variants
