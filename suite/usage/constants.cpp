#include "suite/usage/constants.h"

#include <algorithm>
#include <set>

#include "model/quantization.h"
#include "suite/common/case_edit.h"
#include "suite/usage/draws.h"
#include "suite/variations/kinds.h"

namespace nnconform::usage {
namespace {

// In float32 this is more than the 128 bytes that NNAPI copies into the model itself.
constexpr int64_t kSizeOfAConstant = 33;
constexpr int kDrawsForAllWeights = 8;
constexpr int kDrawsToSeeBroadcasts = 48;

std::vector<TensorOperand> data_operands(const Case& test) {
  std::vector<TensorOperand> operands = tensor_operands(test);
  std::erase_if(operands, [](const TensorOperand& operand) { return operand.is_parameter; });
  return operands;
}

bool has_every_weight(const Case& test) {
  const OpTable& table = *signature_of(test).table;
  const std::vector<TensorOperand> given = data_operands(test);
  for (int slot = 0; slot < std::ssize(table.slots); ++slot) {
    const Slot& spec = table.slots[slot];
    if (spec.constant && !is_parameter(spec) && can_be_either(table, slot) &&
        std::ranges::count(given, slot, &TensorOperand::slot) == 0) {
      return false;
    }
  }
  return true;
}

bool can_broadcast(const Extents& a, const Extents& b) {
  const auto [one, other] =
      std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(),
                    [](int64_t x, int64_t y) { return x == y || x == 1 || y == 1; });
  return one == a.rend() || other == b.rend();
}

Fit fit_of(const Case& test, const TensorOperand& operand) {
  Extents largest;
  for (const TensorOperand& other : data_operands(test)) {
    if (other.index != operand.index && element_count(other.shape) >= element_count(largest))
      largest = other.shape;
  }
  const int64_t own = element_count(operand.shape);
  if (own > element_count(largest)) return Fit::Larger;
  if (own < element_count(largest)) return own == 1 ? Fit::Single : Fit::Smaller;
  return own > 1 && operand.shape == largest ? Fit::Same : Fit::Any;
}

std::optional<TensorOperand> operand_to_flip(const Case& test, const Flip& flip) {
  std::vector<TensorOperand> members = tensor_operands(test);
  std::erase_if(members, [&](const TensorOperand& each) { return each.slot != flip.slot; });
  const size_t least = signature_of(test).table->slots[flip.slot].variadic ? 2 : 1;
  if (members.size() < least) return std::nullopt;
  const TensorOperand& member = flip.last ? members.back() : members.front();
  if (element_count(member.shape) == 0 ||
      (flip.fit != Fit::Any && fit_of(test, member) != flip.fit))
    return std::nullopt;
  return member;
}

bool is_fed(const Case& test, int index) {
  return test.graph().operands[index].lifetime == Lifetime::Input;
}

// Adds a second such operation, all of whose operands are constants.
void add_constant_twin(Case& test) {
  Operation twin = test.graph().operations.front();
  for (int& index : twin.inputs) {
    const int original = index;
    if (!is_fed(test, original)) continue;
    index = add_operand(test, test.graph().operands[original]);
    test.bindings[index] = test.bindings.at(original);
    make_constant(test, index);
  }
  for (int& index : twin.outputs) {
    const int original = index;
    index = add_operand(test, test.graph().operands[original]);
    test.bindings[index] = test.bindings.at(original);
    test.graph().outputs.push_back(index);
  }
  test.graph().operations.push_back(std::move(twin));
}

}  // namespace

bool broadcasts(const Recipe& recipe) {
  bool alike = false;
  bool unlike = false;
  Recipe attempt = recipe;
  for (attempt.seed = 0; attempt.seed < kDrawsToSeeBroadcasts; ++attempt.seed) {
    attempt.form = static_cast<int>(attempt.seed % recipe.table().forms.size());
    const auto drawn = draw_inputs(attempt);
    if (!drawn) continue;
    const std::vector<TensorOperand> operands = data_operands(drawn->test);
    for (const TensorOperand& operand : operands) {
      if (!can_broadcast(operand.shape, operands.front().shape)) return false;
      alike = alike || fit_of(drawn->test, operand) == Fit::Same;
      unlike = unlike || operand.shape != operands.front().shape;
    }
  }
  return alike && unlike;
}

std::optional<Case> with_one_flipped(const Recipe& recipe, const Flip& flip) {
  const bool to_input = recipe.table().slots[flip.slot].constant && !flip.value;
  int asked = 0;
  const auto suits = [&](const Case& test) {
    // A weight that is fed should meet an optional one that is held.
    if (to_input && ++asked <= kDrawsForAllWeights && !has_every_weight(test)) return false;
    const auto operand = operand_to_flip(test, flip);
    const auto is_another = [&](const TensorOperand& other) {
      return other.index != operand->index;
    };
    return operand && (to_input || std::ranges::any_of(tensor_operands(test), is_another));
  };
  const auto make = [&](Case& test, const Recipe&, const Choices&) {
    const TensorOperand operand = operand_to_flip(test, flip).value();
    if (to_input) {
      variations::feed(test, [&](int index) { return index == operand.index; });
      return true;
    }
    make_constant(test, operand.index);
    if (test.graph().inputs.empty()) {
      std::set<int> weights;
      for (const TensorOperand& other : data_operands(test)) weights.insert(other.index);
      weights.erase(operand.index);
      if (!variations::feed(test, [&](int index) { return weights.contains(index); })) return false;
    }
    if (!flip.value) return true;
    Operand& constant = test.graph().operands[operand.index];
    constant.data =
        encode(constant, operand.shape, std::vector(element_count(operand.shape), *flip.value));
    return compute_again(test);
  };
  return hunt(recipe, {kSizeOfAConstant, suits, make});
}

std::optional<Case> with_all_fed(const Recipe& recipe) {
  const auto has_several_constants = [](const Case& test) {
    return std::ranges::count_if(tensor_operands(test), [&](const TensorOperand& operand) {
             return !is_fed(test, operand.index);
           }) > 1;
  };
  const auto make = [](Case& test, const Recipe&, const Choices&) {
    return variations::constants_as_inputs(test);
  };
  return hunt(recipe, {kSizeOfAConstant, has_several_constants, make});
}

std::optional<Case> with_all_constant(const Recipe& recipe) {
  const auto can_hold_all = [](const Case& test) {
    const std::vector<TensorOperand> operands = tensor_operands(test);
    const auto can_hold = [&](int index) {
      return std::ranges::count(operands, index, &TensorOperand::index) > 0 &&
             !test.bindings.at(index).tensor.data.empty();
    };
    return !test.graph().inputs.empty() && std::ranges::all_of(test.graph().inputs, can_hold);
  };
  const auto make = [](Case& test, const Recipe&, const Choices&) {
    if (!test.model.op_set->allows_bare_graphs) {
      add_constant_twin(test);
      return true;
    }
    while (!test.graph().inputs.empty()) make_constant(test, test.graph().inputs.back());
    return true;
  };
  return hunt(recipe, {kSizeOfAConstant, can_hold_all, make});
}

}  // namespace nnconform::usage
