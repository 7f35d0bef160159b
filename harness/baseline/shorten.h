#pragma once

#include "harness/baseline/draft.h"

namespace nnconform {

// Replaces a reason's `unsupported` entries by fewer that say the same of the run, where there are
// such. It leaves those with a comment or a condition on the machine or the driver.
void shorten(Draft& draft);

}  // namespace nnconform
