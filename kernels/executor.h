#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/limits.h"
#include "model/model.h"
#include "validator/diagnostic.h"

namespace nnconform {

class KernelHooks;
class PackedWeights;
struct Kernel;

enum class Precision : uint8_t {
  Oracle,  // Every kernel computes in double, and no fast kernel runs.
  Fast,    // Heavy kernels compute float tensors in float, and 8-bit codes as whole numbers.
};

struct ExecutionOptions {
  Precision precision = Precision::Oracle;
  std::chrono::milliseconds loop_timeout = std::chrono::seconds(2);
  KernelHooks* hooks = nullptr;  // With any hooks, only the plain kernels run.
  // If given, a buffer for each output. One that fits is written there, and its tensor has no data.
  // A refused execution may have written some.
  std::span<const std::span<std::byte>> destinations;
  int64_t max_elements = kMaxComputedElements;  // Of any one result.
  PackedWeights* packed = nullptr;  // Without it, fast kernels pack their weights on every run.
};

struct Execution {
  std::vector<Tensor> outputs;  // Empty if it was refused.
  Diagnostics diagnostics;
  int64_t fast_kernels_run = 0;

  bool succeeded() const { return !has_error(diagnostics); }
};

// Runs a model that `validate` has accepted. The rules that could not be decided then are checked
// before each kernel, so a bad input is refused with a rule id.
Execution execute(const Model& model, std::span<const Tensor> inputs,
                  const ExecutionOptions& options = {});

// Works out what follows from the constants of a valid model, and arranges its weights for the fast
// kernels. The result serves any number of executions, also at once, while the model lives and does
// not change.
std::shared_ptr<PackedWeights> pack_weights(const Model& model);

// Adds those of an op pack.
void add_kernels(std::span<const Kernel* const> kernels);

}  // namespace nnconform
