#pragma once

#include <string>

#include "cli/commands.h"
#include "harness/baseline/requirements.h"

// The commands that show a failure again.
namespace nnconform::cli {

// Applies --require to a result of this run, and gives it its command if it has failed.
void settle(Result& result, const Requirements& requirements, const RunRecord& record,
            const std::string& program);

std::string refuzz_command(const Options& options, const Result& result);
// For a reproducer.
std::string replay_command(const Options& options, const std::string& path);

}  // namespace nnconform::cli
