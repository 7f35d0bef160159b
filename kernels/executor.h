#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <vector>

#include "model/model.h"
#include "validator/diagnostic.h"

namespace nnconform {

class KernelHooks;
struct Kernel;

enum class Precision : uint8_t {
  Oracle,  // Every kernel computes in double.
  Fast,    // Heavy kernels compute float tensors in float.
};

struct ExecutionOptions {
  Precision precision = Precision::Oracle;
  std::chrono::milliseconds loop_timeout = std::chrono::seconds(2);
  KernelHooks* hooks = nullptr;
};

struct Execution {
  std::vector<Tensor> outputs;  // Empty if it was refused.
  Diagnostics diagnostics;

  bool succeeded() const { return !has_error(diagnostics); }
};

// Runs a model that `validate` has accepted. The rules that could not be decided then are checked
// before each kernel, so a bad input is refused with a rule id.
Execution execute(const Model& model, std::span<const Tensor> inputs,
                  const ExecutionOptions& options = {});

// Adds those of an op pack.
void add_kernels(std::span<const Kernel* const> kernels);

}  // namespace nnconform
