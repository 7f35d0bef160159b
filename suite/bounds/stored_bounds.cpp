#include "suite/bounds/stored_bounds.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "model/layout.h"
#include "model/quantization.h"
#include "suite/bounds/error_analysis.h"
#include "suite/common/case_edit.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

constexpr auto kPowersOfTen = [] {
  std::array<double, 23> powers = {1};
  for (size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();

// Three digits, rounded up, keep an exported bound short.
double tidy_bound(double bound) {
  if (!std::isfinite(bound) || bound <= 0) return 0;
  // Beyond that, a power of ten is not exact.
  if (bound < 1e-20) return bound;
  // The binary exponent gives a power that is not yet too large.
  const int exponent = static_cast<int>(std::bit_cast<uint64_t>(bound) >> 52) - 1022;
  double power = kPowersOfTen[std::max(2 - exponent * 3 / 10, 0)];
  while (bound * power < 100) power *= 10;
  return std::ceil(bound * power) / power;
}

bool can_derive_bounds(const Case& test) {
  if (test.expect != Expectation::Pass || !is_one_operation(test) || states_its_tolerance(test) ||
      !validate(test.model).valid()) {
    return false;
  }
  const OpTable& table = *signature_of(test).table;
  const Sampling& sampling = sampling_of(table);
  const auto is_sum = [](const Slot& slot) { return slot.output && slot.compare == Compare::Sum; };
  return sampling.terms != nullptr || sampling.extra != nullptr || rounds_float32(test.model) ||
         std::any_of(table.slots.begin(), table.slots.end(), is_sum);
}

}  // namespace

bool states_its_tolerance(const Case& test) {
  const auto& [atol, rtol, steps, distribution] = test.tolerance;
  return atol || rtol || steps || distribution ||
         std::any_of(test.bindings.begin(), test.bindings.end(),
                     [](const auto& entry) { return !entry.second.bound.empty(); });
}

std::vector<double> in_own_layout(const Frame& frame, int slot, const Extents& shape,
                                  const std::vector<double>& nhwc) {
  if (!is_true(frame.operand(slot).nchw) || shape.size() != 4) return nhwc;
  return image_to_nchw(nhwc, axes_to_nhwc(shape));
}

void set_bound(Case& test, int index, const OperandPlan& plan, std::vector<double> errors) {
  const Operand& output = test.graph().operands[index];
  Binding& binding = test.bindings.at(index);
  const auto is_zero = [](double error) { return error == 0; };
  if (binding.ignored ||
      (plan.tolerance.absolute == 0 && std::all_of(errors.begin(), errors.end(), is_zero))) {
    return;
  }
  const std::vector<double> expected = unpack(output.type, binding.tensor.data);
  errors.resize(expected.size());
  for (size_t i = 0; i < errors.size(); ++i) {
    const double tolerance =
        plan.tolerance.absolute + plan.tolerance.relative * std::abs(expected[i]);
    // The expected value and the driver's are each rounded to the output's type.
    const double stored = is_scaled(output.type)
                              ? std::ceil(errors[i] / output.scale)
                              : errors[i] + 2 * plan.roundoff * std::abs(expected[i]);
    errors[i] = stored > tolerance ? tidy_bound(stored) : std::isfinite(tolerance) ? tolerance : 0;
  }
  binding.bound = std::move(errors);
}

std::optional<Case> with_derived_bounds(const Case& test, Probing probing) {
  if (!can_derive_bounds(test)) return std::nullopt;
  const auto exact = exact_outputs(test);
  if (!exact) return std::nullopt;
  const Scope scope = scope_of(test);
  const Frame frame(scope, signature_of(test));
  const auto estimate = [&](Estimate kind) {
    return error_bounds(test, *exact, {frame, sampling_of(frame.table()), false, kind, probing});
  };
  const auto worst = estimate(Estimate::WorstForGivenData);
  if (!worst) return std::nullopt;
  std::optional<PerOutput> typical;  // Few cases need it.

  Case bounded = test;
  const std::vector<OperandPlan> plans = plan_comparison(test);
  size_t next_position = 0;
  frame.signature().for_each_operand([&](int slot, int index) {
    if (!frame.table().slots[slot].output) return;
    const size_t position = next_position++;
    if (!test.bindings.contains(index) || test.bindings.at(index).ignored) return;
    const Tensor& expected = test.bindings.at(index).tensor;
    std::vector<double> errors = (*worst)[position];
    if (std::ssize(errors) != element_count(expected.shape)) return;
    const double peak =
        peak_of(decode(test.graph().operands[index], expected.shape, expected.data));
    for (size_t i = 0; i < errors.size(); ++i) {
      if (errors[i] <= peak * kLargestShareOfPeak) continue;
      if (!typical) typical = estimate(Estimate::TypicalForGivenData).value_or(*worst);
      errors[i] =
          std::min(errors[i], std::max(peak * kLargestShareOfPeak, (*typical)[position][i]));
    }
    set_bound(bounded, index, plans[index], in_own_layout(frame, slot, expected.shape, errors));
  });
  return bounded;
}

void set_bounds_of_example(Case& test) {
  if (!test.model.op_set->publishes_tolerance) {
    if (auto bounded = with_derived_bounds(test)) test = std::move(*bounded);
    return;
  }
  if (!can_derive_bounds(test)) return;
  const std::vector<OperandPlan> plans = plan_comparison(test);
  for (const int index : test.graph().outputs) set_bound(test, index, plans[index], {});
}

}  // namespace nnconform
