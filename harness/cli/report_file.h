#pragma once

#include <filesystem>
#include <string>

namespace nnconform {

// A file that is written whole or not at all. Both steps throw std::runtime_error.
class ReportFile {
 public:
  // Checks at once that it can be written, so that a long run is not lost. An empty path is none.
  explicit ReportFile(std::filesystem::path path);

  bool wanted() const { return !path_.empty(); }
  void write(const std::string& text) const;

 private:
  bool is_stream() const;

  std::filesystem::path path_;
};

}  // namespace nnconform
