#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "drivers/protocol/server.h"
#include "drivers/seeded/site.h"

namespace nnconform::variants {

using Values = Site::Values;
using Rounding = double (*)(double);
// An input's numbers, by its name in the spec.
using Read = std::function<Values(std::string_view)>;

// How a right driver departs from the float32 reference.
struct Method {
  // What becomes of a float tensor's element as an operation reads or writes it.
  double (*store)(const Model&, OperandType, double) = nullptr;
  // Replaces the results of the operations that it knows. What it reads has been through `store`.
  std::function<void(Site&, const Read&)> compute;
  // Takes any other quantized result to a whole number of steps.
  Rounding to_steps = nullptr;
  bool processor_flushes_denormals = false;
};

std::unique_ptr<protocol::Driver> make_driver(const Method& method);

// Applies any fused activation, and replaces the operand `output`.
void set_output(Site& site, Values reals);

}  // namespace nnconform::variants
