#include "harness/cli/report_file.h"

#include <unistd.h>

#include <fstream>
#include <system_error>

namespace nnconform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& path, int error) {
  throw std::system_error(error, std::generic_category(), "cannot write " + path.string());
}

}  // namespace

ReportFile::ReportFile(fs::path path) : path_(std::move(path)) {
  if (!wanted()) return;
  if (fs::is_directory(path_)) cannot_write(path_, EISDIR);
  const fs::path needed = is_stream() ? path_ : fs::absolute(path_).parent_path();
  if (access(needed.c_str(), W_OK) != 0) cannot_write(path_, errno);
}

// A pipe, a device or a link such as /dev/stdout must be written into, not replaced.
bool ReportFile::is_stream() const {
  return fs::exists(path_) && !fs::is_regular_file(fs::symlink_status(path_));
}

void ReportFile::write(const std::string& text) const {
  const bool staged = !is_stream();
  const fs::path target = staged ? fs::path(path_) += ".new" + std::to_string(getpid()) : path_;
  std::ofstream file(target, std::ios::binary);
  file << text << '\n';
  file.close();
  if (!file) {
    const int error = errno;
    if (staged) fs::remove(target);
    cannot_write(path_, error);
  }
  if (staged) fs::rename(target, path_);
}

}  // namespace nnconform
