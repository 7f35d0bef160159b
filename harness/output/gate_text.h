#pragma once

#include "harness/baseline/gate.h"
#include "harness/output/settings.h"

namespace nnconform {

// Prints how a run compares with its baseline.
void print_gate(const Gate& gate, const RunRecord& record, const GateSettings& settings);

}  // namespace nnconform
