#pragma once

#include <filesystem>
#include <string_view>

namespace nnconform {

// Where writing to this path would land. Unlike weakly_canonical, it follows a link to a file that
// is yet to be made. It stops at a descriptor, such as /proc/1/fd/1.
std::filesystem::path link_target(const std::filesystem::path& path);

// A file that is written whole or not at all. Both steps throw std::runtime_error.
class ReportFile {
 public:
  // Checks at once that it can be written, so that a long run is not lost. An empty path is none.
  explicit ReportFile(std::filesystem::path path);

  bool wanted() const { return !path_.empty(); }
  const std::filesystem::path& path() const { return path_; }
  // A pipe, a device or a link such as /dev/stdout, which is written into and not replaced.
  bool is_stream() const;
  // Adds a last newline.
  void write(std::string_view text) const;

 private:
  std::filesystem::path path_;
};

}  // namespace nnconform
