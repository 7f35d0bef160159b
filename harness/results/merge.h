#pragma once

#include <string>
#include <vector>

#include "harness/results/run_record.h"

namespace nnconform {

// The one run that these results files make up. Each is a whole run, or a shard of one, and the
// runs may differ in which cases they select. Throws std::runtime_error, with the cause, if a shard
// is missing or repeated, or if the files cannot be parts of one run.
RunRecord merge_results(const std::vector<std::string>& paths);

}  // namespace nnconform
