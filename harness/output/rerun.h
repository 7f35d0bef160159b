#pragma once

#include <string>

#include "harness/claims/requirements.h"
#include "harness/output/settings.h"

// The commands that show a failure again.
namespace nnconform {

// Applies --claims and --require to a result of this run, and gives it its command if it has
// failed.
void settle(Result& result, const Requirements& requirements, const RunRecord& record,
            const Invocation& invocation);

std::string refuzz_command(const Invocation& invocation, const RunRecord& record,
                           const Result& result);
std::string recheck_command(const Invocation& invocation, const Selection& selection,
                            const std::string& model, const std::vector<std::string>& inputs,
                            const std::map<std::string, int64_t>& extents);

// Writes a failure as a reproducer. Empty if it is not one that a reproducer could show.
std::string save_command(const Result& result);

// For a reproducer.
std::string replay_command(const Invocation& invocation, const std::string& path,
                           const Verdict& verdict);

}  // namespace nnconform
