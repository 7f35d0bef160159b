#include "harness/runner/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include <fmt/core.h>

namespace nnconform {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr size_t kLongestLog = 16 << 10;  // Bytes that are kept of what a driver prints in a case.
constexpr size_t kChunk = 64 << 10;
// A dead driver's own children can hold its pipes open, so its exit is also polled for.
constexpr milliseconds kExitPollInterval(50);

// Takes time off a budget in short laps. A lap that runs long was not spent waiting for the driver:
// this program was busy, or was suspended.
class WaitingTime {
 public:
  explicit WaitingTime(Seconds& left) : left_(left) {}
  WaitingTime(const WaitingTime&) = delete;
  WaitingTime& operator=(const WaitingTime&) = delete;
  ~WaitingTime() { remains(); }

  bool remains() {
    const auto now = steady_clock::now();
    left_ -= std::min<Seconds>(now - std::exchange(lap_start_, now), 2 * kExitPollInterval);
    return left_.count() > 0;
  }

 private:
  Seconds& left_;
  steady_clock::time_point lap_start_ = steady_clock::now();
};

void check(int result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
}

void close_if_open(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

// Returns what is left to send, which is nothing once the other end has gone.
ByteSpan send_some(int socket, ByteSpan bytes) {
  const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  if (sent >= 0) return bytes.subspan(sent);
  return errno == EAGAIN || errno == EINTR ? bytes : ByteSpan();
}

// Runs between fork and exec, so only async-signal-safe calls are allowed.
[[noreturn]] void become(char* const* argv, const GroupGuard& guard,
                         std::array<int, 3> standard_streams, std::string_view complaint) {
  setpgid(0, 0);
  guard.watch(getpid());
  for (int target = 0; target < 3; ++target) dup2(standard_streams[target], target);
  execv(argv[0], argv);
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, complaint.data(), complaint.size());
  _exit(127);
}

}  // namespace

Process::Process(const std::vector<std::string>& argv) {
  std::vector<char*> pointers;
  pointers.reserve(argv.size() + 1);
  for (const std::string& word : argv) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  const std::string complaint = "cannot run " + argv.front() + "\n";

  // The input is a socket so that writing to a dead driver need not raise SIGPIPE.
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  std::array<int, 2> errors{};
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input.data()), "socketpair");
  check(pipe2(output.data(), O_CLOEXEC), "pipe");
  check(pipe2(errors.data(), O_CLOEXEC), "pipe");
  pid_ = fork();
  if (pid_ == 0) become(pointers.data(), guard_, {input[1], output[1], errors[1]}, complaint);
  check(pid_, "fork");
  setpgid(pid_, pid_);

  for (const int childs_end : {input[1], output[1], errors[1]}) close(childs_end);
  input_ = input[0];
  output_ = output[0];
  errors_ = errors[0];
  for (const int own_end : {input_, output_, errors_}) fcntl(own_end, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  if (pid_ > 0) stop(milliseconds(0));
  close_if_open(output_);
  close_if_open(errors_);
}

Process::Outcome Process::exchange(ByteSpan request, Seconds& time_left,
                                   const std::function<bool(ByteSpan)>& receive) {
  std::array<std::byte, kChunk> chunk;
  bool exited = false;
  for (WaitingTime time(time_left); time.remains();) {
    if (!request.empty()) request = send_some(input_, request);
    std::array<pollfd, 3> watched = {
        {{output_, POLLIN}, {errors_, POLLIN}, {request.empty() ? -1 : input_, POLLOUT}}};
    poll(watched.data(), watched.size(), exited ? 0 : static_cast<int>(kExitPollInterval.count()));
    if (watched[1].revents != 0) read_log(errors_);
    if (watched[0].revents != 0) {
      const ssize_t count = read(output_, chunk.data(), chunk.size());
      if (count == 0) return Outcome::Ended;
      if (count > 0 && receive(ByteSpan(chunk).first(count))) {
        return request.empty() ? Outcome::Answered : Outcome::AnsweredEarly;
      }
    } else if (std::exchange(exited, has_exited())) {
      return Outcome::Ended;
    }
  }
  return Outcome::TimedOut;
}

void Process::read_log(int& stream) {
  if (stream < 0) return;
  std::array<char, kChunk> chunk;
  const ssize_t count = read(stream, chunk.data(), chunk.size());
  if (count == 0) close_if_open(stream);
  if (count > 0) log_.append(chunk.data(), count);
  if (log_.size() > kLongestLog) log_.replace(0, log_.size() - kLongestLog + 3, "...");
}

std::string Process::take_log() {
  read_log(errors_);
  return std::exchange(log_, {});
}

// Leaves it a zombie, so that its group's id cannot be reused before the group is killed.
bool Process::has_exited() const {
  siginfo_t status{};
  return waitid(P_PID, pid_, &status, WEXITED | WNOHANG | WNOWAIT) != 0 || status.si_pid != 0;
}

Process::Ending Process::stop(Seconds grace) {
  close_if_open(input_);
  bool exited = has_exited();
  for (WaitingTime time(grace); time.remains();) {
    std::array<pollfd, 2> watched = {{{output_, POLLIN}, {errors_, POLLIN}}};
    poll(watched.data(), watched.size(), exited ? 0 : 1);
    // Before the reads, so that they get its last words.
    exited = has_exited();
    read_log(output_);
    read_log(errors_);
    if (exited) break;
  }
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);
  guard_.dismiss();
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  pid_ = -1;
  if (!exited) return {true, false, "closed its output"};
  if (WIFEXITED(status)) {
    const int code = WEXITSTATUS(status);
    return {false, code == 0, fmt::format("exited with status {}", code)};
  }
  const int number = WTERMSIG(status);
  return {false, false, fmt::format("was killed by signal {} ({})", number, strsignal(number))};
}

}  // namespace nnconform
