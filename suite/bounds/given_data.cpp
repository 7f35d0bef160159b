#include "suite/bounds/given_data.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "kernels/executor.h"
#include "kernels/hooks.h"
#include "model/floats.h"
#include "model/format_error.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/precision.h"
#include "suite/bounds/spread.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/case_edit.h"
#include "suite/common/random.h"
#include "suite/common/unsettled.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

constexpr int kNudgedRuns = 12;

// Moves each float by a few roundings. Equal values move alike, so a tie stays one, and so does a
// number of few digits, on which no arithmetic rounds.
class NudgedInputs : public KernelHooks {
 public:
  explicit NudgedInputs(int run) : run_(run) {}

  void input(const Frame& frame, int slot, int member, std::vector<double>& values) override {
    if (!is_float(frame.operand(slot, member).operand->type)) return;
    const ElementInfo& element = info(frame.precision());
    const double roundings = element.bits < 32 ? 4 : 32;
    const double step = roundings * unit_roundoff(frame.precision()) * (run_ % 2 == 0 ? 1 : -1);
    const uint64_t low_digits = (uint64_t{1} << (52 - element.mantissa_bits / 2)) - 1;
    for (double& value : values) {
      const auto bits = std::bit_cast<uint64_t>(value);
      if (!std::isfinite(value) || (bits & low_digits) == 0) continue;
      const double share = Random(bits + run_ / 2).uniform(-1, 1);
      value += value * step * (share + std::copysign(1, share)) / 2;
    }
  }

 private:
  int run_;
};

void allow_close_calls(Case& test) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  const std::vector<Tensor> inputs = inputs_of(test);
  for (int run = 0; run < kNudgedRuns; ++run) {
    NudgedInputs nudged(run);
    const Execution execution = execute(test.model, inputs, {.hooks = &nudged});
    for (size_t position = 0; position < execution.outputs.size(); ++position) {
      const int index = test.graph().outputs[position];
      Binding& binding = test.bindings.at(index);
      const Tensor& moved = execution.outputs[position];
      if (plans[index].compare == Compare::Moved || moved.shape != binding.tensor.shape ||
          moved.data == binding.tensor.data) {
        continue;
      }
      const OperandType type = test.graph().operands[index].type;
      const std::vector<double> expected = unpack(type, binding.tensor.data);
      const std::vector<double> found = unpack(type, moved.data);
      binding.bound = allowed_errors(test, index, plans[index]);
      for (size_t i = 0; i < expected.size(); ++i) {
        const double change = std::abs(found[i] - expected[i]);
        if (std::isfinite(change)) binding.bound[i] = std::max(binding.bound[i], change);
      }
    }
  }
}

// A conversion to a float rounds once, and as the standard says.
bool decides(const Case& test) {
  const Signature signature = signature_of(test);
  const auto is_real = [&](int index) { return is_float(test.graph().operands[index].type); };
  const auto inputs = signature.operation->positional();
  return signature.table->discontinuous && std::ranges::any_of(inputs, is_real) &&
         (inputs.size() > 1 || !std::ranges::all_of(signature.operation->outputs, is_real));
}

}  // namespace

std::optional<std::string> expect_oracle(Case& test) {
  Execution execution = execute(test.model, inputs_of(test));
  if (!execution.succeeded()) return to_string(execution.diagnostics);
  for (size_t position = 0; position < execution.outputs.size(); ++position) {
    test.bindings[test.graph().outputs[position]] = {std::move(execution.outputs[position])};
  }
  return std::nullopt;
}

void fill_in_expected_values(Case& test) {
  const auto is_left_out = [&](int index) {
    return test.graph().has_operand(index) &&
           test.graph().operands[index].lifetime == Lifetime::Output &&
           !test.bindings.contains(index);
  };
  if (test.expect != Expectation::Pass || std::ranges::none_of(test.graph().outputs, is_left_out))
    return;
  std::map<int, Binding> given = test.bindings;
  const Validation validation = validate(test.model);
  if (const auto refusal =
          validation.valid() ? expect_oracle(test) : to_string(validation.diagnostics)) {
    throw FormatError("an output has no 'data', and the oracle cannot compute it:\n" + *refusal);
  }
  given.merge(test.bindings);
  test.bindings = std::move(given);
  mark_if_unsettled(test);
  // Nobody has vouched that its data is clear of ties.
  if (is_one_operation(test) && !states_its_tolerance(test)) bound_operation(test);
}

void bound_operation(Case& test) {
  if (auto derived = with_derived_bounds(test)) test.bindings = std::move(derived->bindings);
  if (decides(test)) allow_close_calls(test);
}

void bound_outputs(Case& test) {
  if (is_one_operation(test)) return bound_operation(test);
  if (auto spread = Spread::of(test, Rounding::Largest)) {
    spread->add_all_runs();
    spread->set_bounds(test);
  }
}

std::string why_open(Case test) {
  mark_if_unsettled(test);
  if (is_unsettled(test)) return why_optional(test);
  for (const int index : test.graph().inputs) {
    const OperandType type = test.graph().operands[index].type;
    if (is_float(type) && std::ranges::any_of(unpack(type, test.bindings.at(index).tensor.data),
                                              [](double x) { return std::isnan(x); })) {
      return "it reads a NaN, which engines treat in several ways";
    }
  }
  const bool overflows =
      rounds_float32(test.model) &&
      round_float32_data(test, computed_in(test.model, OperandType::TensorFloat32)) ==
          Rounded::ToInfinity;
  return overflows ? "its values overflow the --precision" : "";
}

}  // namespace nnconform
