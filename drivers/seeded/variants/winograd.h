#pragma once

#include "drivers/seeded/variants/method.h"

namespace nnconform::variants {

// Computes a float CONV_2D or Conv again by Winograd's F(2x2, 3x3) in float32, if it has a 3x3
// filter, stride 1, one group and no dilation.
void compute_winograd(Site& site, const Read& read);

}  // namespace nnconform::variants
