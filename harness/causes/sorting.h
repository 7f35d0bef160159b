#pragma once

#include <vector>

#include "harness/causes/census.h"

namespace nnconform::causes {

// Failures that seem to have one cause.
struct Cluster {
  ResultList core;     // The cause lies in the operation that they are filed under.
  ResultList carried;  // Graphs that hold such an operation, and a few strays of it.
};

// For failures of one symptom whose cause the engine does not name. Sorts them by the conditions
// under which each operation fails, and joins the operations that fail under the same.
std::vector<Cluster> sort_by_conditions(Census& census, const ResultList& failures);

}  // namespace nnconform::causes
