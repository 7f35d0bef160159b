#include "harness/output/report_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <random>
#include <system_error>

#include "harness/output/signal_pause.h"

namespace nnconform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& path, int error) {
  throw std::system_error(error, std::generic_category(), "cannot write " + path.string());
}

// Returns 0, or the error.
int write_line(const fs::path& path, std::string_view text, bool durable) {
  std::FILE* file = std::fopen(path.c_str(), durable ? "wxe" : "ae");
  if (file == nullptr) return errno;
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                       std::fputc('\n', file) != EOF && std::fflush(file) == 0 &&
                       (!durable || fsync(fileno(file)) == 0 || errno == EINVAL);
  const int error = written ? 0 : errno;
  return std::fclose(file) != 0 && written ? errno : error;
}

bool is_descriptor(const fs::path& path) {
  return path.string().starts_with("/proc/") && path.parent_path().filename() == "fd";
}

}  // namespace

fs::path link_target(const fs::path& path) {
  constexpr int kMostLinks = 40;  // As in Linux.
  fs::path target = fs::absolute(path);
  for (int links = 0; links < kMostLinks; ++links) {
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(target.parent_path(), error);
    if (error) cannot_write(path, error.value());
    target = (folder / target.filename()).lexically_normal();
    if (is_descriptor(target) || !fs::is_symlink(target, error)) return target;
    target = folder / fs::read_symlink(target);
  }
  cannot_write(path, ELOOP);
}

ReportFile::ReportFile(fs::path path) : path_(std::move(path)) {
  if (!wanted()) return;
  const fs::path folder = link_target(path_).parent_path();
  if (fs::is_directory(path_)) cannot_write(path_, EISDIR);
  if (fs::exists(path_) && access(path_.c_str(), W_OK) != 0) cannot_write(path_, errno);
  if (!is_stream() && access((folder / ".").c_str(), W_OK) != 0) cannot_write(path_, errno);
}

bool ReportFile::is_stream() const {
  return wanted() &&
         (is_descriptor(link_target(path_)) || (fs::exists(path_) && !fs::is_regular_file(path_)));
}

void ReportFile::write(std::string_view text) const {
  if (is_stream()) {
    std::fflush(stdout);
    if (const int error = write_line(path_, text, false); error != 0) cannot_write(path_, error);
    return;
  }
  // A link stays a link.
  const fs::path final_path = link_target(path_);
  const fs::path staged = fs::path(final_path) += ".new" + std::to_string(std::random_device()());
  const SignalPause pause;
  int error = write_line(staged, text, true);
  struct stat old {};
  if (error == 0 && stat(final_path.c_str(), &old) == 0) chmod(staged.c_str(), old.st_mode);
  if (error == 0 && std::rename(staged.c_str(), final_path.c_str()) != 0) error = errno;
  if (error == 0) return;
  if (error != EEXIST) unlink(staged.c_str());
  cannot_write(path_, error);
}

}  // namespace nnconform
