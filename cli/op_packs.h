#pragma once

#include <string>
#include <vector>

namespace nnconform::cli {

// Loads each pack of --ops, and hands it on to driver processes. Throws std::runtime_error.
void use_op_packs(const std::vector<std::string>& paths);

// " --ops PATH" for each pack in use, also those of the environment.
std::string op_pack_arguments();

}  // namespace nnconform::cli
