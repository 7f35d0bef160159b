#pragma once

#include <string>
#include <vector>

#include "harness/results/run_record.h"

namespace nnconform {

// The run that these results files are all the shards of, or the run of one file that is no shard.
// Throws std::runtime_error if a shard is missing, repeated or of another run.
RunRecord merge_results(const std::vector<std::string>& paths);

}  // namespace nnconform
