#include "harness/runner/process_groups.h"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace nnconform {
namespace {

// Lock-free, because a signal handler reads it.
std::array<std::atomic<pid_t>, kMostJobs> live_groups;

void replace_group(pid_t old_group, pid_t new_group) {
  for (std::atomic<pid_t>& entry : live_groups) {
    pid_t expected = old_group;
    if (entry.compare_exchange_strong(expected, new_group)) return;
  }
}

void kill_groups_and_die(int signal_number) {
  for (const std::atomic<pid_t>& entry : live_groups) {
    if (const pid_t group = entry.load(); group > 0) kill(-group, SIGKILL);
  }
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

void install_handlers() {
  for (const int signal_number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    // A signal that the caller chose to ignore, as nohup does, stays ignored.
    if (std::signal(signal_number, kill_groups_and_die) == SIG_IGN) {
      std::signal(signal_number, SIG_IGN);
    }
  }
}

}  // namespace

void watch_process_group(pid_t group) {
  static std::once_flag installed;
  std::call_once(installed, install_handlers);
  replace_group(0, group);
}

void forget_process_group(pid_t group) { replace_group(group, 0); }

}  // namespace nnconform
