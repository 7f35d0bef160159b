#include "suite/sample/compute.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "kernels/activation.h"
#include "kernels/executor.h"
#include "suite/bounds/error_analysis.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/case_edit.h"
#include "suite/sample/data.h"
#include "suite/sample/rejections.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

using Values = std::vector<double>;

bool is_nan(double value) { return std::isnan(value); }

class Computation {
 public:
  Computation(const Recipe& recipe, Drawn drawn)
      : recipe_(recipe),
        result_{std::move(drawn.test), std::move(drawn.choices)},
        test_(result_.test),
        scope_(scope_of(test_)),
        frame_(scope_, signature_of(test_)) {}

  std::optional<Computed> run(bool all_drawn) && {
    const auto exact = exact_outputs(test_);
    if (!exact) return reject("the reference refuses to run it, or its results have wrong shapes");
    bool usable = true;
    for_each_output([&](int slot, int index, size_t position) {
      usable = usable && is_representable(index, (*exact)[position]);
      if (usable) fit_output(slot, index, (*exact)[position]);
    });
    if (!usable) return reject("a result is not a number, or is too large for its type");
    if (!expect_results()) return reject("its outputs break a rule");
    // A given input need not be in this recipe's style.
    const bool small_integers = recipe_.style == Style::Integers && all_drawn;
    const auto bounds = error_bounds(test_, *exact, {frame_, *recipe_.sampling, small_integers});
    if (!bounds) return reject("rounding could overflow, or change a decision");
    const std::vector<OperandPlan> plans = plan_comparison(test_);
    for_each_output([&](int slot, int index, size_t position) {
      const Extents& shape = test_.bindings.at(index).tensor.shape;
      set_bound(test_, index, plans[index],
                in_own_layout(frame_, slot, shape, (*bounds)[position]));
      note_rounding(slot, index, in_own_layout(frame_, slot, shape, (*exact)[position]));
    });
    return std::move(result_);
  }

 private:
  template <class Visit>
  void for_each_output(Visit visit) {
    size_t position = 0;
    frame_.signature().for_each_operand([&](int slot, int index) {
      if (frame_.table().slots[slot].output) visit(slot, index, position++);
    });
  }

  bool is_representable(int index, const Values& values) const {
    const OperandType type = test_.graph().operands[index].type;
    if (recipe_.style == Style::Special && is_float(type)) return true;
    if (has(Special::NegativeInfinity) && std::ranges::any_of(values, is_nan)) return false;
    const Range limits = representable_range(test_.model, type);
    return std::all_of(values.begin(), values.end(), [&](double v) {
      // An infinity saturates a quantized output.
      const bool may_be_special =
          !recipe_.specials.empty() && (is_float(type) || is_quantized(type));
      return (v >= limits.lowest && v <= limits.highest) || (may_be_special && !std::isfinite(v));
    });
  }

  bool has(Special special) const { return std::ranges::count(recipe_.specials, special) > 0; }

  void fit_output(int slot, int index, Values values) {
    Operand& output = test_.graph().operands[index];
    const Operand& first = test_.graph().operands.front();
    if (output.scale != kUnfittedScale) return;
    if (frame_.table().slots[slot].view != View::Real) {
      output.scale = output.type == first.type ? first.scale : 1;
      output.zero_point = output.type == first.type ? first.zero_point : 0;
      return;
    }
    std::erase_if(values, [](double value) { return std::isinf(value); });
    Random random(recipe_.seed, "output " + std::to_string(index));
    const bool saturating = recipe_.style == Style::Saturating;
    fit_quantization(output, {}, values, saturating ? 0.5 : random.uniform(1.02, 1.4), random);
    // Fixed-point engines keep only a few bits below an input's step.
    if (is_scaled(first.type)) output.scale = std::max(output.scale, first.scale / 4);
  }

  bool expect_results() {
    Execution execution = execute(test_.model, inputs_of(test_));
    if (!execution.diagnostics.empty()) return false;
    for_each_output([&](int slot, int index, size_t position) {
      Operand& output = test_.graph().operands[index];
      output.shape =
          declared_shape(*test_.model.op_set, output.type, execution.outputs[position].shape);
      test_.bindings[index] = {std::move(execution.outputs[position]),
                               frame_.table().slots[slot].compare == Compare::Unspecified};
      test_.bindings[index].signed_zeros = has(Special::SignedZeros) && is_float(output.type);
    });
    return validate(test_.model).diagnostics.empty();
  }

  void note_rounding(int slot, int index, const Values& exact) {
    const Operand& output = test_.graph().operands[index];
    const int fused = frame_.table().fused_activation;
    const auto activation =
        static_cast<FusedActivation>(fused == kNoSlot ? 0 : int_value(frame_.operand(fused)).value);
    const auto clipped = std::count_if(exact.begin(), exact.end(),
                                       [&](double v) { return activate(activation, v) != v; });
    result_.idle_activation =
        activation != FusedActivation::None && (clipped == 0 || clipped == std::ssize(exact));

    if (!is_scaled(output.type)) return;
    const View view = frame_.table().slots[slot].view;
    if (view == View::Stored) note_unbiased(index, exact);
    if (view != View::Real) return;
    const auto [lowest, highest] = stored_range(output.type);
    Values codes;
    for (const double real : exact) {
      const double activated = activate(activation, real);
      const double code = output.zero_point + activated / output.scale;
      if (code < lowest - 1 || code > highest + 1) result_.saturates = true;
      codes.push_back(activated == real ? code : NAN);
    }
    note_unbiased(index, codes);
  }

  void note_unbiased(int index, const Values& codes) {
    Binding& binding = test_.bindings.at(index);
    if (binding.bound.empty() || binding.bound.size() != codes.size()) return;
    const UnbiasedElements& found = result_.unbiased[index] = unbiased_elements(
        test_.graph().operands[index], binding, codes, recipe_.sampling->may_truncate);
    if (found.fractional.size() >= kFewestForTruncation) binding.unbiased = found.fractional;
  }

  const Recipe& recipe_;
  Computed result_;
  Case& test_;
  Scope scope_;
  Frame frame_;
};

}  // namespace

Range representable_range(const Model& model, OperandType type) {
  Range limits = stored_range(type);
  if (is_quantized(type) || info(type).domain == Domain::Bool) {
    limits = {-1e30, 1e30};
  } else if (computed_in(type) == info(type).element) {
    // The way to a result near the limit could overflow.
    const Element element = computed_in(model, type);
    const double size = std::min(1e30, static_cast<double>(info(element).highest) / 2);
    limits = {-size, size};
  }
  // A 64-bit integer just beyond its range rounds to the same double as the limit.
  if (needs_wide(type)) limits = {limits.lowest * (1 - 0x1p-52), limits.highest * (1 - 0x1p-52)};
  return limits;
}

bool is_varied(const Case& test, int index) {
  const Values values =
      unpack(test.graph().operands[index].type, test.bindings.at(index).tensor.data);
  return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
}

bool is_half(const TypeRow& row, bool relaxed, Element float32_as) {
  return relaxed || std::ranges::any_of(row.columns, [&](const TypeUse& use) {
           if (use.type == OperandType::TensorFloat32) return float32_as != Element::Float32;
           return info(*use.type).tensor && is_float(*use.type) && info(*use.type).bytes == 2;
         });
}

std::optional<Computed> compute_case(const Recipe& recipe, std::span<const Given> givens) {
  // In half precision their squares and sums could overflow on the way to a modest result.
  if (is_half(recipe.table().rows[recipe.row], recipe.relaxed, recipe.float32_as) &&
      (recipe.style == Style::Large || recipe.style == Style::Offset))
    return std::nullopt;
  auto drawn = draw_inputs(recipe, givens);
  if (!drawn) return std::nullopt;
  return Computation(recipe, std::move(*drawn)).run(givens.empty());
}

}  // namespace nnconform
