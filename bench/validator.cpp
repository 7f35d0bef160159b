// The validator on each operation's first example, in memory.
#include "validator/validator.h"

#include <benchmark/benchmark.h>

#include "suite/common/examples.h"
#include "validator/registry.h"

namespace nnconform::bench {
namespace {

void validate_first_example(benchmark::State& state, std::string_view op) {
  const Model model = examples_of(*find_op(op)).front().test.model;
  if (!validate(model).valid()) return state.SkipWithError("the example is invalid");
  for ([[maybe_unused]] const auto turn : state) benchmark::DoNotOptimize(validate(model));
}

[[maybe_unused]] const bool validator_registered = [] {
  for (const OpTable* table : ops_of(kNnapi)) {
    const std::string name = "validator/" + std::string(table->name);
    benchmark::RegisterBenchmark(name.c_str(), validate_first_example, table->name);
  }
  return true;
}();

}  // namespace
}  // namespace nnconform::bench
