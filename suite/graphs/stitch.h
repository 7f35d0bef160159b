#pragma once

#include <optional>

#include "suite/graphs/blueprint.h"

namespace nnconform {

// Joins the steps' cases into one, which still has the bounds of each step alone. Nothing if the
// blueprint exposes what is no value of the graph.
std::optional<Case> stitch(const Built& built);

}  // namespace nnconform
