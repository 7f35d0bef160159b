#pragma once

#include "harness/baseline/gate.h"
#include "harness/report/document.h"

namespace nnconform {

// What reading a run's results file would give, without the memory that parsing one takes. It
// points into all three arguments. `summary` is the file's other keys, and gains the details.
reports::Document report_document(Json& summary, const std::vector<Result>& results,
                                  const Gate* gate);

}  // namespace nnconform
