#include "suite/graphs/blueprint.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "suite/bounds/error_analysis.h"
#include "suite/bounds/plan.h"
#include "suite/common/case_edit.h"
#include "suite/graphs/graph_bounds.h"
#include "suite/graphs/stitch.h"
#include "suite/variations/variations.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

// Whether each result has one right value in each place, whatever the others hold.
bool has_one_answer(const Case& step) {
  const std::vector<OperandPlan> plans = plan_comparison(step);
  return std::ranges::all_of(step.graph().outputs, [&](int index) {
    const OperandPlan& plan = plans[index];
    return plan.compare != Compare::Nonzero && plan.compare != Compare::Distribution &&
           plan.compare != Compare::Unspecified && !plan.unordered_within && !plan.counted_by &&
           !plan.drawn_from;
  });
}

// The square of a larger value could overflow in a right driver, on the way to a modest result.
bool is_modest(const Given& fed, const Model& model, bool vetted) {
  const OperandType type = fed.operand->type;
  if (!is_float(type)) return true;
  const double limit_of_half = vetted ? 128 : 16;
  const double limit = info(computed_in(model, type)).bits < 32 ? limit_of_half : 0x1p20;
  return std::ranges::all_of(unpack(type, fed.tensor.data),
                             [&](double value) { return std::abs(value) <= limit; });
}

bool is_exact(const Built& built, const Link& link);

bool is_fed_exactly(const Built& built, const Step& step) {
  return std::ranges::all_of(step.settings, [&](const Setting& setting) {
    return !setting.from || step.recipe.table().slots[setting.given.slot].output ||
           is_exact(built, *setting.from);
  });
}

// Whether every right driver has the same bits there.
bool is_exact(const Built& built, const Link& link) {
  const Step& step = built.blueprint.steps[link.step];
  const Case& test = built.steps[link.step].test;
  const int index = operand_of(built, link).value();
  if (rounds_float32(test.model) &&
      test.graph().operands[index].type == OperandType::TensorFloat32) {
    return false;
  }
  if (step.recipe.table().slots[link.slot].output)
    return peak_of(test.bindings.at(index).bound) == 0 && is_fed_exactly(built, step);
  return std::ranges::all_of(step.settings, [&](const Setting& setting) {
    const bool is_this = Link{link.step, setting.given.slot, setting.given.member} == link;
    return !is_this || !setting.from || is_exact(built, *setting.from);
  });
}

// No margin makes a decision safe when the thing decided on may itself be off.
bool decides_by(const Step& step, int slot) {
  const Recipe& recipe = step.recipe;
  return !step.vetted && (recipe.table().slots[slot].constrained || recipe.table().discontinuous ||
                          !recipe.sampling->close_calls.empty());
}

// The outputs whose own operation's bound is not enough.
std::vector<int> inexactly_fed(const Built& built) {
  std::vector<int> outputs;
  for (size_t number = 0; number < built.steps.size(); ++number) {
    if (is_fed_exactly(built, built.blueprint.steps[number])) continue;
    for (const int index : built.test.graph().operations[number].outputs) {
      if (built.test.bindings.contains(index)) outputs.push_back(index);
    }
  }
  return outputs;
}

bool take_value(Given& given, const Case& source, std::optional<int> index) {
  if (!index) return false;
  given.operand = source.graph().operands[*index];
  const auto bound = source.bindings.find(*index);
  given.tensor = bound != source.bindings.end()
                     ? bound->second.tensor
                     : Tensor{given.operand->shape.value_or(Extents{}), given.operand->data};
  return !given.tensor.data.empty();
}

std::optional<int> operand_in(const Case& step, const Link& link) {
  const std::span<const int> indices = signature_of(step).operands(link.slot);
  if (link.member >= std::ssize(indices)) return std::nullopt;
  const int index = indices[link.member];
  if (step.graph().operands[index].lifetime == Lifetime::Omitted) return std::nullopt;
  return index;
}

// Fills in what the setting takes from earlier steps.
bool follow_links(const Built& built, const Step& step, const Setting& setting, Given& given) {
  if (const auto like = setting.shaped_like) {
    const auto index = operand_of(built, *like);
    if (!index) return false;
    given.shape = actual_shape(built.steps[like->step].test, *index);
  }
  if (!setting.from || setting.from->step == std::ssize(built.steps)) return true;
  // No later bound would allow for those steps.
  if (built.blueprint.steps[setting.from->step].steps_off > 0) return false;
  const Case& source = built.steps[setting.from->step].test;
  if (!take_value(given, source, operand_of(built, *setting.from))) return false;
  if (step.recipe.table().slots[given.slot].output) return true;
  // The noise that bounds later results moves a value by only a share of its size.
  const int index = operand_of(built, *setting.from).value();
  if (source.graph().operands[index].lifetime == Lifetime::Output &&
      is_lost_in_error(source, index))
    return false;
  return is_modest(given, source.model, step.vetted) &&
         (!decides_by(step, given.slot) || is_exact(built, *setting.from));
}

// An operand that is another of its own step takes the value that this one is drawn with.
bool follow_own_links(const Recipe& recipe, const Step& step, int number,
                      std::vector<Given>& givens) {
  std::optional<Drawn> apart;
  for (const Setting& setting : step.settings) {
    if (!setting.from || setting.from->step != number) continue;
    if (!apart) apart = draw_inputs(recipe, givens);
    Given shared{.slot = setting.from->slot, .member = setting.from->member};
    if (!apart || !take_value(shared, apart->test, operand_in(apart->test, *setting.from)))
      return false;
    Given twin = shared;
    twin.slot = setting.given.slot;
    twin.member = setting.given.member;
    for (const Given& each : {shared, twin}) {
      std::erase_if(givens, [&](const Given& other) {
        return other.slot == each.slot && other.member == each.member;
      });
      givens.push_back(each);
    }
  }
  return true;
}

void allow_steps(Case& step, int steps) {
  for (const int index : step.graph().outputs) {
    if (!is_integer(step.graph().operands[index].type)) continue;
    Binding& binding = step.bindings.at(index);
    binding.bound.assign(element_count(binding.tensor.shape), steps);
  }
}

// A spec draws the other operands from the choices that would have given the first its shape.
void pin_first_shape(Recipe& recipe, const std::vector<Given>& givens) {
  const auto inputs = recipe.table().forms[recipe.form].inputs;
  for (const Given& given : givens) {
    if (inputs.empty() || given.slot != inputs.front() || given.member != 0) continue;
    if (given.operand) pin_shape(recipe, given.slot, given.tensor.shape);
    if (given.shape) pin_shape(recipe, given.slot, *given.shape);
  }
}

}  // namespace

std::optional<int> operand_of(const Built& built, const Link& link) {
  return operand_in(built.steps[link.step].test, link);
}

std::vector<Link> results_of(const Built& built, int step) {
  const Signature signature = signature_of(built.steps[step].test);
  std::vector<Link> results;
  for (const int slot : signature.form->outputs) {
    for (int member = 0; member < std::ssize(signature.operands(slot)); ++member) {
      results.push_back({step, slot, member});
    }
  }
  return results;
}

bool add_step(Built& built, const Step& step) {
  const auto number = static_cast<int>(built.steps.size());
  if (number == 1 && !has_one_answer(built.steps.front().test)) return false;
  std::vector<Given> givens;
  for (const Setting& setting : step.settings) {
    if (!follow_links(built, step, setting, givens.emplace_back(setting.given))) return false;
  }
  Recipe recipe = step.recipe;
  pin_first_shape(recipe, givens);
  if (!follow_own_links(recipe, step, number, givens)) return false;
  auto computed = compute_case(recipe, givens);
  if (!computed || (number > 0 && !has_one_answer(computed->test))) return false;
  if (number > 0 && step.steps_off > 0) allow_steps(computed->test, step.steps_off);
  built.blueprint.steps.push_back(step);
  built.steps.push_back(std::move(*computed));
  return true;
}

void truncate(Built& built, size_t count) {
  built.steps.resize(count);
  built.blueprint.steps.resize(count);
  std::erase_if(built.blueprint.exposed,
                [&](const Link& link) { return std::cmp_greater_equal(link.step, count); });
}

bool finish(Built& built) {
  auto whole = stitch(built);
  if (!whole || !validate(whole->model).diagnostics.empty()) return false;
  built.test = std::move(*whole);
  if (built.steps.size() > 1 && !bound_graph(built.test, inexactly_fed(built))) return false;
  const std::string_view variation = built.blueprint.variation;
  if (variation.empty()) return true;
  auto varied = variations_of(built.test, [&](std::string_view name) { return name == variation; });
  if (varied.empty()) return false;
  built.test = std::move(varied.front());
  built.test.name.clear();
  return true;
}

std::optional<Built> build(const Blueprint& blueprint) {
  Built built{.blueprint = blueprint};
  built.blueprint.steps.clear();
  for (const Step& step : blueprint.steps) {
    if (!add_step(built, step)) return std::nullopt;
  }
  if (!finish(built)) return std::nullopt;
  return built;
}

}  // namespace nnconform
