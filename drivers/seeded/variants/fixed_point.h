#pragma once

#include <cstdint>

#include "drivers/seeded/variants/method.h"

namespace nnconform::variants {

// An int32 times a positive real number, which is held as a 31-bit multiplier and a shift.
using Rescale = int64_t (*)(int64_t value, double multiplier);

// Rounds the product with halves upward, then the shift with halves away from zero.
int64_t rescale_rounding_twice(int64_t value, double multiplier);
int64_t rescale_half_even(int64_t value, double multiplier);

// Computes a quantized operation again in integers, if it sums or is ADD, SUB or MUL.
void compute_fixed_point(Site& site, Rescale rescale);

}  // namespace nnconform::variants
