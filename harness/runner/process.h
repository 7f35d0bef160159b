#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "model/elements.h"

namespace nnconform {

using Deadline = std::chrono::steady_clock::time_point;

// A child in a process group of its own, which dies with this object and with this program.
class Process {
 public:
  enum class Outcome : uint8_t { Answered, AnsweredEarly, Ended, TimedOut };

  // Throws std::system_error. A program that cannot be run ends at once, and its log says why.
  explicit Process(const std::vector<std::string>& argv);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Writes `request` and passes on standard output until `receive` returns true, which is early if
  // some of the request is still unsent.
  Outcome exchange(ByteSpan request, Deadline deadline,
                   const std::function<bool(ByteSpan)>& receive);

  // Its standard error since the last call. Only the end of a flood is kept.
  std::string take_log();

  // Ends its input, lets it exit within `grace`, kills whatever is left, and says how it ended.
  std::string stop(std::chrono::milliseconds grace);

 private:
  bool has_exited() const;
  void read_log();

  pid_t pid_ = -1;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string log_;
};

}  // namespace nnconform
