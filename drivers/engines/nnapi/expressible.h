#pragma once

#include "nnconform/plugin.h"

namespace nnconform::engines::android {

// Throws Unsupported for an invalid graph that the C API's calls would make into a valid one. The
// library would rightly accept that.
void require_expressible(const nnc_graph& graph);

}  // namespace nnconform::engines::android
