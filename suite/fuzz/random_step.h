#pragma once

#include <vector>

#include "suite/common/random.h"
#include "suite/graphs/blueprint.h"

namespace nnconform {

// Adds an operation that reads one value of the graph, or joins two. False if many tries give none.
bool add_random_step(Built& built, const std::vector<const Sampling*>& samplings, Random& random);

}  // namespace nnconform
