#pragma once

#include <memory>
#include <mutex>

#include "drivers/engines/nnapi/compilation.h"
#include "drivers/engines/nnapi/execution.h"
#include "drivers/engines/nnapi/staged_request.h"

namespace nnconform::engines::android {

enum class Mode : uint8_t { Sync, Async, Burst, Reusable, Memory, Cache, Threads };

// A model that is compiled for a device, and executed in one mode. Two threads may execute it.
class Program {
 public:
  Program(const Device& device, Mode mode, const nnc_model& model);

  void execute(const nnc_request& request);

 private:
  // An execution on buffers of its own.
  struct Job {
    Job(const Program& program, const nnc_request& request);

    void compute();
    // Passes on the results of the last computation.
    void deliver(const nnc_request& request) const;

    StagedRequest staged;
    Execution execution;
    bool sufficient = true;
  };

  Execution bind(const nnc_request& request, const Pool* pool = nullptr) const;
  void execute_in_mode(const nnc_request& request);
  void execute_in_burst(const nnc_request& request);
  void execute_in_memory(const nnc_request& request) const;
  void execute_again(const nnc_request& request);
  void execute_in_threads(const nnc_request& request) const;

  const Device& device_;
  Mode mode_;
  const nnc_model& source_;
  BuiltModel model_;
  Compilation compilation_{nullptr, nullptr};

  std::mutex mutex_;  // For the two below.
  Handle<ANeuralNetworksBurst> burst_{nullptr, nullptr};
  std::unique_ptr<Job> reusable_;
};

}  // namespace nnconform::engines::android
