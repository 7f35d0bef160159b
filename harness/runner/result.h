#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/compare/failure.h"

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
  Failure failure;     // With retries, the gravest of any attempt, whatever the status.
};

// What a baseline's conditions can ask of a case, beyond its name and operation.
struct CaseFacts {
  std::string type;
  int level = 0;          // The lowest feature level that requires it, or 0 if none does.
  std::string options;    // "activation=relu nchw=0 ..."
  bool optional = false;  // Only --all-rules asks for it, and the run lacks that.
};

// Where a result of `check` stands in its model.
struct ModelPlace {
  std::optional<double> share;     // A node's largest error, as a share of its bound.
  std::vector<std::string> after;  // The nodes whose outputs it reads.
  std::vector<std::string> nodes;  // Of a whole model: the fewest that still fail.
};

// One operation of a graph, with the facts of a case that would be filed under it.
struct StepFacts {
  std::string op;
  CaseFacts facts;
  bool nested = false;  // It is in a subgraph.
};

struct Result {
  std::string name;
  std::string op;
  std::string origin;
  std::string path;  // Of the case file, if there is one.
  Verdict verdict;   // Of the first attempt.
  CaseFacts facts;
  std::vector<Status> attempts;  // Empty unless retries disagreed.
  std::string rerun;             // The command for it, if it failed.
  size_t batch = 0;              // With the name, its place in the suite, in any shard.
  size_t processor = 0;          // Which of its run's processors it ran on.
  ModelPlace place;
  int64_t microseconds = 0;         // Spent in judging it, retries included.
  std::optional<int64_t> elements;  // Of a failure: how many its inputs and constants hold.
  std::vector<StepFacts> steps;     // Of a case of several operations.

  bool flaky() const { return !attempts.empty(); }
  // The driver did not decline it: it was never asked.
  bool waived() const { return facts.optional && verdict.status == Status::Unsupported; }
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
