#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "model/elements.h"

namespace nnconform {

enum class Replace : uint8_t { Nothing, OwnUnchanged };

// Writes a folder of these files, by their paths within it, whole or not at all. A hidden file in
// it holds their digest, which shows later that nobody has changed it. False if something else is
// at `path` that may not be replaced. Throws std::system_error.
bool write_own_folder(const std::filesystem::path& path, const std::map<std::string, Bytes>& files,
                      Replace replace);

}  // namespace nnconform
