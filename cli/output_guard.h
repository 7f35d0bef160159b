#pragma once

#include <string_view>

#include "cli/commands.h"

namespace nnconform::cli {

// Throws std::runtime_error if a file that the command will write is also one that it reads, is
// named for two outputs, or holds something other than that kind of output.
void check_outputs(std::string_view command, const Options& options);

}  // namespace nnconform::cli
