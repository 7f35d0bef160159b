#include "formats/inner_file.h"

#include <algorithm>

namespace nnconform {

std::filesystem::path inner_file(const std::optional<std::filesystem::path>& folder,
                                 std::string_view location) {
  const std::filesystem::path relative(location);
  if (location.empty() || location.find('\0') != std::string_view::npos || relative.is_absolute() ||
      std::find(relative.begin(), relative.end(), "..") != relative.end()) {
    throw LeavesFolder("must be a relative path without '..'");
  }
  if (!folder) throw FormatError("cannot be found for a model that is not in a file");
  try {
    const auto root = std::filesystem::canonical(*folder);
    auto file = std::filesystem::canonical(root / relative);
    if (std::mismatch(root.begin(), root.end(), file.begin(), file.end()).first != root.end()) {
      throw LeavesFolder("is a link that leaves the model's folder");
    }
    return file;
  } catch (const std::filesystem::filesystem_error& error) {
    throw FormatError("cannot be read: " + error.code().message());
  }
}

}  // namespace nnconform
