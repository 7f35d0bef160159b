#include "harness/runner/group_guard.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <system_error>
#include <utility>

namespace nnconform {

GroupGuard::GroupGuard() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) < 0) {
    throw std::system_error(errno, std::generic_category(), "pipe");
  }
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
  // In a group of its own, so that a signal to this program's group spares it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<const char*, 4> words = {"sh", "-c",
                                            "read group && { read end; kill -9 -$group; }"};
  std::array<char*, 1> no_variables{};
  const int error = posix_spawn(&pid_, "/bin/sh", &streams, &attributes,
                                const_cast<char**>(words.data()), no_variables.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  close(ends[0]);
  lifeline_ = ends[1];
  if (error == 0) return;
  close(lifeline_);
  throw std::system_error(error, std::generic_category(), "starting /bin/sh");
}

void GroupGuard::watch(pid_t group) const {
  std::array<char, 16> line{};
  char* end = std::to_chars(line.data(), &line.back(), group).ptr;
  *end++ = '\n';
  [[maybe_unused]] const ssize_t written = write(lifeline_, line.data(), end - line.data());
}

void GroupGuard::dismiss() {
  if (lifeline_ < 0) return;
  kill(pid_, SIGKILL);
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
  }
  close(std::exchange(lifeline_, -1));
}

}  // namespace nnconform
