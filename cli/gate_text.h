#pragma once

#include "cli/commands.h"
#include "harness/baseline/gate.h"

namespace nnconform::cli {

// Prints how a run compares with its baseline.
void print_gate(const Gate& gate, const RunRecord& record, const Options& options);

}  // namespace nnconform::cli
