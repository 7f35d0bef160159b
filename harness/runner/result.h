#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace nnconform {

enum class Status : uint8_t { Pass, Fail, Unsupported, Crash, Timeout };

inline constexpr std::array<std::string_view, 5> kStatusNames = {"pass", "fail", "unsupported",
                                                                 "crash", "timeout"};

inline std::string_view to_string(Status status) {
  return kStatusNames[static_cast<size_t>(status)];
}

inline bool is_failure(Status status) {
  return status != Status::Pass && status != Status::Unsupported;
}

struct Verdict {
  Status status = Status::Pass;
  std::string message;
  std::string log;     // What the driver printed during the case.
  std::string detail;  // Of a failure, as a JSON object: its parameters, and where the errors lie.
};

struct Result {
  std::string name;
  std::string op;
  std::string origin;
  std::string path;  // Of the case file, if there is one.
  Verdict verdict;
};

struct Tally {
  std::array<size_t, kStatusNames.size()> counts{};

  void add(Status status) { ++counts[static_cast<size_t>(status)]; }
  size_t operator[](Status status) const { return counts[static_cast<size_t>(status)]; }
  size_t failures() const {
    return (*this)[Status::Fail] + (*this)[Status::Crash] + (*this)[Status::Timeout];
  }
  size_t total() const { return failures() + (*this)[Status::Pass] + (*this)[Status::Unsupported]; }
};

}  // namespace nnconform
