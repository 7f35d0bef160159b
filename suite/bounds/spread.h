#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "model/case.h"
#include "suite/bounds/error_analysis.h"
#include "suite/bounds/rounding_noise.h"

// How far the roundings in a graph move its outputs. See docs/concepts/checking-models.md.
namespace nnconform {

// The median of the finite magnitudes that are not zero, from a sample of them. 0 if there is none.
double usual_size(std::span<const double> values);
double usual_size(OperandType type, ByteSpan data);

class Spread {
 public:
  // Runs the graph with these hooks. Nothing if it is refused.
  using Evaluate = std::function<std::optional<std::vector<Tensor>>(KernelHooks*)>;

  Spread(std::vector<OperandType> types, std::vector<Tensor> exact, Rounding rounding,
         Evaluate evaluate);

  // Of a valid case, which must outlive it. Nothing if the oracle refuses its inputs.
  static std::optional<Spread> of(const Case& test, Rounding rounding);

  // Two more runs. False if there have been enough for a verdict.
  bool add_runs();
  void add_all_runs();

  const std::vector<Tensor>& exact() const { return exact_; }

  // False if the noise changed a shape, or made the graph fail, in any run.
  bool is_known() const { return known_; }

  // False if the noise took a finite result out of its function's domain or its type's range.
  bool stays_finite() const { return finite_; }

  // The error to allow in each element of an output, in stored units.
  std::vector<double> allowed(size_t output) const;

  // Adds that to what the case allows in each output of the exact shape.
  void set_bounds(Case& test) const;

 private:
  std::vector<OperandType> types_;
  std::vector<Tensor> exact_;
  Evaluate evaluate_;
  RoundingNoise noise_;
  int most_runs_;
  int runs_ = 0;
  bool known_ = true;
  bool finite_ = true;
  PerOutput largest_changes_;
};

}  // namespace nnconform
