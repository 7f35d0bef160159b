#include <algorithm>

#include "harness/sample/random.h"
#include "harness/suite/computed_plan.h"

namespace nnconform {
namespace {

using Goal = PlannedCase::Goal;

constexpr int kDrawAttempts = 48;

bool keeps_pins(const Recipe& recipe, const Choices& choices) {
  return std::all_of(recipe.pins.begin(), recipe.pins.end(), [&](const auto& pin) {
    const auto found = choices.find(pin.first);
    return found != choices.end() &&
           (found->second.value == pin.second || pin.second == kLowest || pin.second == kHighest);
  });
}

bool meets_goal(Goal goal, const Computed& computed) {
  const auto& bindings = computed.test.bindings;
  const auto has_mean_check = [](const auto& entry) { return !entry.second.unbiased.empty(); };
  if (goal == Goal::ManyElements)
    return std::any_of(bindings.begin(), bindings.end(), has_mean_check);
  return goal == Goal::None || computed.saturates;
}

// An activation that clips nothing, or an output of one value, would hide what the case is for.
bool is_telling(const Computed& computed) {
  const Case& test = computed.test;
  const int last = test.graph().outputs.back();
  const auto values = unpack(test.graph().operands[last].type, test.bindings.at(last).tensor.data);
  const bool varied =
      std::adjacent_find(values.begin(), values.end(), std::not_equal_to()) != values.end();
  return varied && !computed.idle_activation;
}

}  // namespace

std::optional<Case> realize(PlannedCase& plan) {
  constexpr int kTriesAtTelling = 4;
  Random random(plan.recipe.seed);
  Recipe attempt = plan.recipe;
  std::optional<Case> best;
  const int attempts = plan.goal == Goal::None ? kDrawAttempts : kDrawAttempts / 3;
  for (int round = 0, found = 0; round < attempts && found < kTriesAtTelling; ++round) {
    attempt.seed = random.next();
    if (plan.any_form)
      attempt.form = static_cast<int>(random.between(0, std::ssize(attempt.table().forms) - 1));
    if (plan.goal == Goal::ManyElements) attempt.stretch = 3 + round / 3;
    // Drawing is much cheaper than computing, and some forms do not make the pinned choices.
    if (!attempt.pins.empty()) {
      const auto drawn = draw_inputs(attempt);
      if (!drawn || !keeps_pins(attempt, drawn->choices)) continue;
    }
    auto computed = compute_case(attempt);
    if (!computed || !meets_goal(plan.goal, *computed)) continue;
    const bool telling = is_telling(*computed);
    if (found++ == 0 || telling) {
      best = std::move(computed->test);
      best->name = plan.name;
      plan.recipe = attempt;
    }
    if (telling) break;
  }
  return best;
}

}  // namespace nnconform
