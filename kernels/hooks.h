#pragma once

#include <vector>

#include "validator/frame.h"

namespace nnconform {

// Looks at, or changes, what goes into and comes out of each kernel. Error analysis and seeded
// faults work through this, so that no kernel knows of them.
class KernelHooks {
 public:
  virtual ~KernelHooks() = default;

  // An input that the kernel sees as real numbers: decoded, NHWC, and past every rule.
  virtual void input(const Frame& /*frame*/, int /*slot*/, int /*member*/,
                     std::vector<double>& /*values*/) {}
  // An output, still NHWC, before the fused activation and any rounding.
  virtual void output(const Frame& /*frame*/, int /*slot*/, int /*member*/,
                      std::vector<double>& /*values*/) {}
  // After the outputs are stored. `results` has a place for each operand of the graph.
  virtual void finished(const Frame& /*frame*/, std::vector<Tensor>& /*results*/) {}
};

}  // namespace nnconform
