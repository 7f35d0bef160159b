#pragma once

#include <vector>

#include "drivers/engines/nnapi/pool.h"
#include "nnconform/plugin.h"

namespace nnconform::engines::android {

// An execution on the buffers of a request, which must outlive it. Each way to compute fills in
// the shapes of the request's outputs, and throws Insufficient or std::runtime_error.
class Execution {
 public:
  // If a shared pool is given, the request's buffers are in it.
  Execution(const Library& library, ANeuralNetworksCompilation* compilation, const nnc_graph& graph,
            const nnc_request& request, const Pool* pool = nullptr);

  void make_reusable();
  void compute();
  void compute_in_burst(ANeuralNetworksBurst* burst);
  void start_and_wait();

 private:
  void set_input(int32_t position, const Pool* pool);
  void set_output(int32_t position, const Pool* pool);
  void conclude(int code, const char* function);
  bool read_shape(int32_t position, bool complete);

  const Library& library_;
  const nnc_graph& graph_;
  const nnc_request& request_;
  std::vector<uint64_t> spare_;  // For outputs with no room: the API takes no empty buffer.
  Handle<ANeuralNetworksExecution> handle_;
};

}  // namespace nnconform::engines::android
