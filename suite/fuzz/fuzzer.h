#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "suite/cases/case_source.h"
#include "suite/graphs/planned_graph.h"

namespace nnconform {

inline constexpr std::string_view kFuzzPrefix = "fuzz/";

// An endless series of random cases. Each depends on the seed, the selection and its number alone.
class Fuzzer {
 public:
  // Keeps to the selection's operations and `filters`, which see a variation at the end of a case's
  // name. Throws std::runtime_error if none of the operations can be drawn.
  explicit Fuzzer(const Selection& selection);

  // Its case is named "fuzz/SEED/NUMBER". Throws FormatError if no recipe gives a case.
  Built draw(uint64_t number) const;
  static uint64_t number_of(const std::string& name);
  // "/second_run" in such a name, or nothing.
  static std::string_view variation_of(std::string_view name);

 private:
  Selection selection_;
  std::vector<const Sampling*> samplings_;
  std::vector<PlannedGraph> patterns_;
};

struct FuzzLimits {
  uint64_t first = 0;
  std::optional<uint64_t> count;
  std::optional<double> seconds;
};

// A fuzzer's cases, until either limit is reached.
class FuzzedCases : public CaseSource {
 public:
  FuzzedCases(const Fuzzer& fuzzer, const FuzzLimits& limits) : fuzzer_(fuzzer), limits_(limits) {}

  std::optional<Batch> next() override;

 private:
  const Fuzzer& fuzzer_;
  FuzzLimits limits_;
  uint64_t taken_ = 0;
  std::chrono::steady_clock::time_point start_;
};

}  // namespace nnconform
