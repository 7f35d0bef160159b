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

bool is_onnx(const Site& site);

inline int64_t whole(const Site& site, std::string_view name, int64_t otherwise = 0) {
  return site.has(name) ? static_cast<int64_t>(site.scalar(name)) : otherwise;
}

// The numbers of a spec's `let`.
inline Extents listed(const expr::List<expr::Int>& list) {
  return expr::to_shape(list).value_or(Extents{});
}

// Applies any fused activation, and replaces the first output.
void set_output(Site& site, Values reals);

}  // namespace nnconform::variants
