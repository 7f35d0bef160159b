#pragma once

#include <string>
#include <vector>

namespace nnconform::cli {

// The specs are Python, so this process becomes python/nnconform/importer.
[[noreturn]] void import_specs(const std::vector<std::string>& paths);

}  // namespace nnconform::cli
