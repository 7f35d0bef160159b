#include "suite/fuzz/random_step.h"

#include <algorithm>

#include "suite/common/case_edit.h"
#include "suite/fuzz/random_recipe.h"

namespace nnconform {
namespace {

constexpr int kConsumersToTry = 128;

const Operand& operand_at(const Built& built, const Link& link) {
  return built.steps[link.step].test.graph().operands[operand_of(built, link).value()];
}

Shape shape_at(const Built& built, const Link& link) {
  return actual_shape(built.steps[link.step].test, operand_of(built, link).value());
}

// Mostly a result of the last step. An earlier one may then get a second reader.
Link random_link(const Built& built, Random& random) {
  const int64_t last = std::ssize(built.steps) - 1;
  const int64_t step = one_in(3, random) ? random.between(0, last) : last;
  return pick_from(results_of(built, static_cast<int>(step)), random);
}

// The results and first inputs of its type and shape. It is among them itself.
std::vector<Link> values_like(const Built& built, const Link& link) {
  std::vector<Link> values;
  for (int step = 0; step < std::ssize(built.steps); ++step) {
    std::ranges::copy(results_of(built, step), std::back_inserter(values));
    const auto inputs = signature_of(built.steps[step].test).form->inputs;
    if (!inputs.empty()) values.push_back({step, inputs.front()});
  }
  std::erase_if(values, [&](const Link& other) {
    return !operand_of(built, other) ||
           operand_at(built, other).type != operand_at(built, link).type ||
           shape_at(built, other) != shape_at(built, link);
  });
  return values;
}

// The operand after the first, if any numbers will do for it.
std::optional<Given> second_operand(const Recipe& recipe) {
  const auto inputs = recipe.table().forms[recipe.form].inputs;
  const bool is_list = recipe.table().slots[inputs.front()].variadic;
  if (!is_list && inputs.size() < 2) return std::nullopt;
  const int slot = inputs[is_list ? 0 : 1];
  const auto chooses_values = [&](const Draw& draw) {
    return draw.target == Draw::Target::Value && draw.index == slot && draw.value != nullptr;
  };
  if (recipe.table().slots[slot].constrained ||
      std::ranges::any_of(recipe.sampling->draws, chooses_values)) {
    return std::nullopt;
  }
  return Given{.slot = slot, .member = is_list ? 1 : 0};
}

bool choose_row(Step& step, const Built& built, Random& random) {
  const OpTable& table = step.recipe.table();
  std::vector<int> rows;
  for (int row = 0; row < std::ssize(table.rows); ++row) {
    const auto fits = [&](const Setting& setting) {
      const TypeUse& use = table.rows[row].columns[table.slots[setting.given.slot].column];
      return !setting.from || use.type == operand_at(built, *setting.from).type;
    };
    if (std::ranges::all_of(step.settings, fits)) rows.push_back(row);
  }
  if (!rows.empty()) step.recipe.row = pick_from(rows, random);
  return !rows.empty();
}

std::optional<Step> random_step(const Built& built, const Sampling& sampling, bool joins,
                                Random& random) {
  // A model states one version for all operations of a domain.
  const Recipe& first = built.blueprint.steps.front().recipe;
  if (sampling.table->domain != first.table().domain || !sampling.table->version_at(first.version))
    return std::nullopt;
  Step step{random_recipe(sampling, first.version, random)};
  step.recipe.relaxed = first.relaxed;
  step.recipe.float32_as = first.float32_as;
  const auto inputs = sampling.table->forms[step.recipe.form].inputs;
  if (inputs.empty()) return std::nullopt;
  const Link link = random_link(built, random);
  step.settings.push_back({.given = {.slot = inputs.front()}, .from = link});
  const std::optional<Given> second = second_operand(step.recipe);
  if (joins && !second) return std::nullopt;
  if (joins) step.settings.push_back({*second, pick_from(values_like(built, link), random)});
  return choose_row(step, built, random) ? std::optional(step) : std::nullopt;
}

}  // namespace

bool add_random_step(Built& built, const std::vector<const Sampling*>& samplings, Random& random) {
  const bool joins = one_in(3, random);
  for (int attempt = 0; attempt < kConsumersToTry; ++attempt) {
    auto step = random_step(built, *pick_from(samplings, random),
                            joins && attempt < kConsumersToTry / 2, random);
    if (!step || !add_step(built, *step)) continue;
    if (one_in(8, random)) built.blueprint.exposed.push_back(*step->settings.front().from);
    return true;
  }
  return false;
}

}  // namespace nnconform
