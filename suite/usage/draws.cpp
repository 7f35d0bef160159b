#include "suite/usage/draws.h"

#include <algorithm>

#include "suite/bounds/error_analysis.h"
#include "suite/bounds/given_data.h"
#include "suite/bounds/looseness.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/case_edit.h"
#include "suite/common/disputed.h"
#include "suite/common/random.h"
#include "suite/common/unsettled.h"
#include "suite/sample/compute.h"
#include "validator/validator.h"

namespace nnconform::usage {
namespace {

constexpr int kDrawsOfAHunt = 96;
constexpr int kDrawsForSize = 32;
constexpr int kMostComputed = 8;
constexpr int64_t kMostDrawnElements = 4096;

bool has_operand_of(const Case& test, int64_t elements) {
  return std::ranges::any_of(tensor_operands(test), [&](const TensorOperand& operand) {
    return element_count(operand.shape) >= elements;
  });
}

}  // namespace

bool can_be_either(const OpTable& table, int slot) {
  const Slot& spec = table.slots[slot];
  const auto is_tensor = [&](const TypeRow& row) {
    const auto type = row.columns[spec.column].type;
    return type && info(*type).tensor && !info(*type).list && !is_text(*type);
  };
  // Random draws are judged against what the case feeds.
  return !spec.output && spec.attribute.empty() && std::ranges::any_of(table.rows, is_tensor) &&
         std::ranges::count(table.slots, slot, &Slot::drawn_from) == 0;
}

std::vector<TensorOperand> tensor_operands(const Case& test) {
  std::vector<TensorOperand> found;
  const Signature signature = signature_of(test);
  signature.for_each_operand([&](int slot, int index) {
    const Operand& operand = test.graph().operands[index];
    if (operand.lifetime == Lifetime::Omitted || !info(operand.type).tensor ||
        !can_be_either(*signature.table, slot)) {
      return;
    }
    found.push_back({slot, index, actual_shape(test, index).value_or(Extents()),
                     is_parameter(signature.table->slots[slot])});
  });
  return found;
}

int64_t tensor_operand_elements(const Case& test) {
  int64_t count = 0;
  for (const TensorOperand& operand : tensor_operands(test)) count += element_count(operand.shape);
  return count;
}

std::optional<Case> hunt(const Recipe& planned, const Hunt& wanted) {
  Random random(planned.seed);
  for (int draw = 0, computed = 0; draw < kDrawsOfAHunt && computed < kMostComputed; ++draw) {
    Recipe recipe = planned;
    recipe.seed = random.next();
    recipe.form = static_cast<int>(random.between(0, std::ssize(recipe.table().forms) - 1));
    const bool seeks_size = draw < kDrawsForSize;
    if (seeks_size) recipe.stretch = 1 + draw % 3;
    if (computed >= kMostComputed / 2) recipe.style = Style::Integers;
    const auto drawn = draw_inputs(recipe);
    if (!drawn || tensor_operand_elements(drawn->test) > kMostDrawnElements ||
        (seeks_size && !has_operand_of(drawn->test, wanted.least_elements)) ||
        (wanted.suits && !wanted.suits(drawn->test))) {
      continue;
    }
    auto result = compute_case(recipe);
    if (!result) continue;
    Case& test = result->test;
    if (!has_tight_bounds(test)) {
      computed += draw % 2;  // Mostly an answer of zeros, which is a matter of luck.
      continue;
    }
    ++computed;
    if (wanted.make(test, recipe, result->choices) && has_tight_bounds(test) &&
        validate(test.model).diagnostics.empty() && find_disputed(test.model) == nullptr) {
      return std::move(test);
    }
  }
  return std::nullopt;
}

bool compute_again(Case& test, bool is_as_drawn) {
  if (!validate(test.model).diagnostics.empty() || expect_oracle(test)) return false;
  const Scope scope = scope_of(test);
  const Frame frame(scope, signature_of(test));
  const Sampling& sampling = sampling_of(frame.table());
  const auto holds = [&](const auto requirement) { return is_true(requirement(frame)); };
  if (find_unsettled(frame) != nullptr ||
      !(is_as_drawn || std::ranges::all_of(sampling.requirements, holds))) {
    return false;
  }
  const auto exact = exact_outputs(test);
  const auto bounds = exact ? error_bounds(test, *exact, {frame, sampling, false}) : std::nullopt;
  if (!bounds) return false;
  const std::vector<OperandPlan> plans = plan_comparison(test);
  bool in_range = true;
  size_t position = 0;
  frame.signature().for_each_operand([&](int slot, int index) {
    if (!frame.table().slots[slot].output) return;
    Binding& binding = test.bindings.at(index);
    binding.ignored = frame.table().slots[slot].compare == Compare::Unspecified;
    const Range limits = representable_range(test.model, test.graph().operands[index].type);
    const auto is_within = [&](double v) { return v >= limits.lowest && v <= limits.highest; };
    in_range = in_range && std::ranges::all_of((*exact)[position], is_within);
    set_bound(test, index, plans[index],
              in_own_layout(frame, slot, binding.tensor.shape, (*bounds)[position++]));
  });
  return in_range;
}

}  // namespace nnconform::usage
