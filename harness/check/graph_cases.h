#pragma once

#include "harness/runner/driver_client.h"

namespace nnconform {

// No flat tolerance suits a deep graph. If a case of several operations states none of its own and
// misses the usual one, it is checked as a model is. That may pass it, or name the operation.
void reconsider_graph(const Case& test, Verdict& verdict, DriverClient& driver);

}  // namespace nnconform
