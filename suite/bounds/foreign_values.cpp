#include "suite/bounds/foreign_values.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "formats/onnx/test_folder.h"
#include "suite/bounds/error_analysis.h"
#include "suite/bounds/spread.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/case_edit.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

double allowed_by(const Tolerance& tolerance, double expected) {
  return tolerance.absolute + tolerance.relative * std::abs(expected);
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
    const bool one_operation = is_one_operation(test_);
    spread_ = Spread::of(test_, Rounding::Usual);
    if (one_operation) derived_ = with_derived_bounds(test_);
    if (!one_operation && spread_) spread_->add_all_runs();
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
    const bool has_oracle =
        spread_ && spread_->exact()[position].shape == test_.bindings.at(index).tensor.shape;
    const auto computed = has_oracle ? unpack(type, spread_->exact()[position].data) : expected;
    const auto spreads =
        has_oracle ? spread_->allowed(position) : std::vector<double>(expected.size());
    std::vector<double> bound(expected.size());
    for (size_t i = 0; i < bound.size(); ++i) {
      if (!std::isfinite(expected[i])) continue;
      const bool is_derived = derived_ && !derived_->bindings.at(index).bound.empty();
      const double one_side = is_derived ? derived_->bindings.at(index).bound[i]
                                         : allowed_by(plans_[index].tolerance, expected[i]);
      if (!is_float(type)) {
        bound[i] = std::max(one_side, std::min(spreads[i], 1.0));
        continue;
      }
      bound[i] =
          2 * one_side + std::min(spreads[i], cap) + typing_error(type, expected[i], computed[i]);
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
  std::optional<Spread> spread_;
  std::optional<Case> derived_;
};

}  // namespace

void bound_foreign_values(Case& test, std::optional<Tolerance> stated) {
  if (test.expect == Expectation::Pass && validate(test.model).valid()) {
    ForeignBounds(test, stated).set();
  }
}

}  // namespace nnconform
