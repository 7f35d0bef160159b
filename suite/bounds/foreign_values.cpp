#include "suite/bounds/foreign_values.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/onnx/test_folder.h"
#include "kernels/executor.h"
#include "kernels/hooks.h"
#include "model/floats.h"
#include "suite/bounds/error_analysis.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/random.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

constexpr int kNoisyRuns = 6;
// Covers the errors of both sides, and what so few runs do not show.
constexpr double kSpreadsAllowed = 4;

double allowed_by(const Tolerance& tolerance, double expected) {
  return tolerance.absolute + tolerance.relative * std::abs(expected);
}

// Moves each result that has to be rounded by about as much as computing it would.
class RoundingNoise : public KernelHooks {
 public:
  explicit RoundingNoise(int seed) : random_(seed) {}

  void output(const Frame& frame, int slot, int member, std::vector<double>& values) override {
    const OperandType type = frame.operand(slot, member).operand->type;
    const Compare compare = frame.table().slots[slot].compare;
    if (!is_float(type) || (compare != Compare::Tolerance && compare != Compare::Sum)) return;
    const Element element = computed_in(type);
    // A sum's error follows its terms, however small the result is.
    const double terms = compare == Compare::Sum ? peak_of(values) : 0;
    for (double& value : values) {
      if (!std::isfinite(value) || rounded_to(element, value) == value) continue;
      value += random_.uniform(-2, 2) * unit_roundoff(element) * std::max(std::abs(value), terms);
    }
  }

 private:
  Random random_;
};

// The reference's outputs. Nothing if it refuses the case, or gives other shapes than expected.
std::optional<PerOutput> reference_outputs(const Case& test, KernelHooks* hooks) {
  const Execution run = execute(test.model, inputs_of(test), {.hooks = hooks});
  if (!run.succeeded()) return std::nullopt;
  PerOutput outputs;
  for (const int index : test.graph().outputs) {
    const Tensor& output = run.outputs[outputs.size()];
    if (output.shape != test.bindings.at(index).tensor.shape) return std::nullopt;
    outputs.push_back(unpack(test.graph().operands[index].type, output.data));
  }
  return outputs;
}

// How far rounding noise moves each element of `plain`.
PerOutput spread_of(const Case& test, const PerOutput& plain) {
  PerOutput spread;
  for (const std::vector<double>& output : plain) spread.emplace_back(output.size());
  for (int seed = 0; seed < kNoisyRuns; ++seed) {
    RoundingNoise noise(seed);
    const auto noisy = reference_outputs(test, &noise);
    for (size_t output = 0; noisy && output < plain.size(); ++output) {
      for (size_t i = 0; i < plain[output].size(); ++i) {
        const double change = std::abs((*noisy)[output][i] - plain[output][i]);
        if (std::isfinite(change)) spread[output][i] = std::max(spread[output][i], change);
      }
    }
  }
  return spread;
}

// What a value lost if someone typed it in with a few decimals, as 0.4664 for 0.46643.
double typing_error(OperandType type, double expected, double computed) {
  const double error = std::abs(expected - computed);
  if (!(error > 0 && error <= allowed_by(kOnnxRunnerTolerance, expected))) return 0;
  const std::string text = format_element(type, expected);
  const size_t point = text.find('.');
  const size_t exponent = std::min(text.find('e'), text.size());
  const double decimals = point < exponent ? static_cast<double>(exponent - point - 1) : 0;
  const double power = exponent < text.size() ? std::stod(text.substr(exponent + 1)) : 0;
  return error < std::pow(10, power - decimals) ? error : 0;
}

// What is computed from a random or an unspecified value has no one answer.
void ignore_what_follows_chance(Case& test, const std::vector<OperandPlan>& plans) {
  std::vector<bool> by_chance(plans.size());
  for (const Operation& operation : test.graph().operations) {
    const bool follows = std::ranges::any_of(operation.inputs, [&](int i) { return by_chance[i]; });
    for (const int index : operation.outputs) {
      by_chance[index] = follows || plans[index].compare == Compare::Distribution ||
                         plans[index].compare == Compare::Unspecified;
      if (follows && test.bindings.contains(index)) test.bindings.at(index).ignored = true;
    }
  }
}

class ForeignBounds {
 public:
  ForeignBounds(Case& test, std::optional<Tolerance> stated) : test_(test), stated_(stated) {}

  void set() {
    ignore_what_follows_chance(test_, plans_);
    const std::vector<int>& outputs = test_.graph().outputs;
    if (std::ranges::none_of(outputs, [&](int index) { return needs_bound(index); })) return;
    const bool one_operation =
        test_.model.graphs.size() == 1 && test_.graph().operations.size() == 1;
    computed_ = reference_outputs(test_, nullptr);
    if (one_operation) derived_ = with_derived_bounds(test_);
    if (!one_operation && computed_) spread_ = spread_of(test_, *computed_);
    for (size_t position = 0; position < outputs.size(); ++position) {
      if (needs_bound(outputs[position])) set_output(position, one_operation);
    }
  }

 private:
  bool needs_bound(int index) const {
    const Binding& binding = test_.bindings.at(index);
    return binding.bound.empty() && !binding.ignored;
  }

  void set_output(size_t position, bool one_operation) {
    const int index = test_.graph().outputs[position];
    const OperandType type = test_.graph().operands[index].type;
    const std::vector<double> expected = unpack(type, test_.bindings.at(index).tensor.data);
    const double cap = peak_of(expected) * kLargestShareOfPeak;
    std::vector<double> bound(expected.size());
    for (size_t i = 0; i < bound.size(); ++i) {
      if (!std::isfinite(expected[i])) continue;
      const bool is_derived = derived_ && !derived_->bindings.at(index).bound.empty();
      const double one_side = is_derived ? derived_->bindings.at(index).bound[i]
                                         : allowed_by(plans_[index].tolerance, expected[i]);
      const double spread = spread_ ? (*spread_)[position][i] : 0;
      if (!is_float(type)) {
        bound[i] = std::max(one_side, spread);
        continue;
      }
      bound[i] = 2 * one_side + std::min(kSpreadsAllowed * spread, cap);
      if (computed_) bound[i] += typing_error(type, expected[i], (*computed_)[position][i]);
      if (stated_ || !one_operation) {
        bound[i] =
            std::max(bound[i], allowed_by(stated_.value_or(kOnnxRunnerTolerance), expected[i]));
      }
      bound[i] = std::min(bound[i], std::numeric_limits<double>::max());
    }
    if (std::ranges::any_of(bound, [](double error) { return error > 0; })) {
      test_.bindings.at(index).bound = std::move(bound);
    }
  }

  Case& test_;
  std::optional<Tolerance> stated_;
  const std::vector<OperandPlan> plans_ = plan_comparison(test_);
  std::optional<PerOutput> computed_;
  std::optional<PerOutput> spread_;
  std::optional<Case> derived_;
};

}  // namespace

void bound_foreign_values(Case& test, std::optional<Tolerance> stated) {
  if (test.expect == Expectation::Pass && validate(test.model).valid()) {
    ForeignBounds(test, stated).set();
  }
}

}  // namespace nnconform
