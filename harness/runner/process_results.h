#pragma once

#include <vector>

#include "harness/runner/driver_client.h"
#include "harness/runner/result.h"

// A failure of the driver's process that belongs to no case is a result of its own, so that reports
// and baselines treat it as any other. It has no operation, and exists only if it is a failure.
namespace nnconform {

// Ends the driver's process in good order, and returns what went wrong in that.
std::vector<Result> finish_process(DriverClient& driver);

bool is_about_process(const Result& result);

// Several processes and shards may fail alike. Leaves one such result of each name, the gravest.
void fold_process_results(std::vector<Result>& results);

}  // namespace nnconform
