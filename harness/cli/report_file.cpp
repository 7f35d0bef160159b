#include "harness/cli/report_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <system_error>

namespace nnconform {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& path, int error) {
  throw std::system_error(error, std::generic_category(), "cannot write " + path.string());
}

// Makes Ctrl-C and the like wait, so that they leave no staged file behind.
class SignalPause {
 public:
  SignalPause() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  SignalPause(const SignalPause&) = delete;
  SignalPause& operator=(const SignalPause&) = delete;
  ~SignalPause() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

// Returns 0, or the error.
int write_line(const fs::path& path, std::string_view text, bool durable) {
  std::FILE* file = std::fopen(path.c_str(), durable ? "we" : "ae");
  if (file == nullptr) return errno;
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                       std::fputc('\n', file) != EOF && std::fflush(file) == 0 &&
                       (!durable || fsync(fileno(file)) == 0 || errno == EINVAL);
  const int error = written ? 0 : errno;
  return std::fclose(file) != 0 && written ? errno : error;
}

}  // namespace

ReportFile::ReportFile(fs::path path) : path_(std::move(path)) {
  if (!wanted()) return;
  if (fs::is_directory(path_)) cannot_write(path_, EISDIR);
  if (fs::exists(path_) && access(path_.c_str(), W_OK) != 0) cannot_write(path_, errno);
  if (!is_stream() && access((target().parent_path() / ".").c_str(), W_OK) != 0) {
    cannot_write(path_, errno);
  }
}

bool ReportFile::is_stream() const {
  const std::string name = fs::absolute(path_).lexically_normal().string();
  const bool is_descriptor =
      name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/");
  return is_descriptor || (fs::exists(path_) && !fs::is_regular_file(path_));
}

// A link stays a link.
fs::path ReportFile::target() const { return fs::weakly_canonical(fs::absolute(path_)); }

void ReportFile::write(std::string_view text) const {
  if (is_stream()) {
    std::fflush(stdout);
    if (const int error = write_line(path_, text, false); error != 0) cannot_write(path_, error);
    return;
  }
  const fs::path final_path = target();
  const fs::path staged = fs::path(final_path) += ".new" + std::to_string(getpid());
  const SignalPause pause;
  int error = write_line(staged, text, true);
  struct stat old {};
  if (error == 0 && stat(final_path.c_str(), &old) == 0) chmod(staged.c_str(), old.st_mode);
  if (error == 0 && std::rename(staged.c_str(), final_path.c_str()) != 0) error = errno;
  if (error == 0) return;
  unlink(staged.c_str());
  cannot_write(path_, error);
}

}  // namespace nnconform
