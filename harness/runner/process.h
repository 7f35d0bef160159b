#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "harness/runner/group_guard.h"
#include "model/elements.h"

namespace nnconform {

using Seconds = std::chrono::duration<double>;

// A child in a process group of its own, which dies with this object and with this program.
class Process {
 public:
  enum class Outcome : uint8_t { Answered, AnsweredEarly, Ended, TimedOut };

  struct Ending {
    bool killed;       // By us, because it had not exited.
    bool clean;        // It exited with status 0.
    std::string text;  // "exited with status 3"
  };

  // Throws std::system_error. A program that cannot be run ends at once, and its log says why.
  explicit Process(const std::vector<std::string>& argv);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Writes `request` and passes on standard output until `receive` returns true, which is early if
  // some of the request is still unsent. Takes the time that it waits off `time_left`.
  Outcome exchange(ByteSpan request, Seconds& time_left,
                   const std::function<bool(ByteSpan)>& receive);

  // Its standard error since the last call. Only the end of a flood is kept.
  std::string take_log();

  // Ends its input, lets it exit within `grace`, and kills whatever is left. What it prints
  // meanwhile, on either stream, joins the log.
  Ending stop(Seconds grace);

 private:
  bool has_exited() const;
  void read_log(int& stream);

  GroupGuard guard_;
  pid_t pid_ = -1;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string log_;
};

}  // namespace nnconform
