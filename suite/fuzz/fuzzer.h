#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "suite/cases/case_source.h"
#include "suite/graphs/planned_graph.h"

namespace nnconform {

// An endless series of random cases. Each depends on the seed, the ops and its number alone.
class Fuzzer {
 public:
  // Throws std::runtime_error if none of the ops can be drawn.
  Fuzzer(const SuiteOptions& suite, const std::vector<const OpTable*>& ops);

  // Its case is named "fuzz/SEED/NUMBER". Throws FormatError if no recipe gives a case.
  Built draw(uint64_t number) const;
  static uint64_t number_of(const std::string& name);

 private:
  SuiteOptions suite_;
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
