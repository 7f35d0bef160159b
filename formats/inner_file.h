#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "model/format_error.h"

namespace nnconform {

class LeavesFolder : public FormatError {
 public:
  using FormatError::FormatError;
};

// The file that another file in `folder` names as `location`. Throws LeavesFolder if the name or a
// link leads out of the folder, and FormatError if there is no such file or no folder. The caller
// names the file.
std::filesystem::path inner_file(const std::optional<std::filesystem::path>& folder,
                                 std::string_view location);

}  // namespace nnconform
