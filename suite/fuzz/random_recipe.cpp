#include "suite/fuzz/random_recipe.h"

#include <algorithm>

#include "suite/sample/sampler.h"

namespace nnconform {

int64_t awkward_size(Random& random) {
  constexpr std::array kVectorWidths = {4, 8, 16, 32, 64};
  constexpr int kLargest = 70;
  if (one_in(2, random)) return random.between(1, kLargest);
  const int width = pick_from(kVectorWidths, random);
  return width + random.between(-1, 1);
}

bool can_be_relaxed(const Recipe& recipe) {
  const auto columns = recipe.table().rows[recipe.row].columns;
  return recipe.table().op_set->has_relaxed_models &&
         std::any_of(columns.begin(), columns.end(),
                     [](const TypeUse& use) { return use.type == OperandType::TensorFloat32; });
}

Recipe random_recipe(const Sampling& sampling, int version, Random& random) {
  constexpr std::array kStyles = {Style::Mixed,    Style::Mixed,    Style::Mixed,
                                  Style::Integers, Style::Negative, Style::Extreme,
                                  Style::Large,    Style::Offset,   Style::Saturating};
  constexpr std::array kStretches = {1, 1, 1, 1, 2, 2, 2, 3};
  Recipe recipe{.sampling = &sampling, .version = version};
  const int own_version = recipe.table().version_at(version).value();
  const auto pick_one_of = [&](const auto& all) {
    std::vector<int> available;
    for (int i = 0; i < std::ssize(all); ++i) {
      if (all[i].versions.contain(own_version)) available.push_back(i);
    }
    return pick_from(available, random);
  };
  recipe.row = pick_one_of(recipe.table().rows);
  recipe.form = pick_one_of(recipe.table().forms);
  recipe.relaxed = can_be_relaxed(recipe) && one_in(4, random);
  recipe.style = pick_from(kStyles, random);
  recipe.stretch = pick_from(kStretches, random);
  recipe.seed = random.next();
  return recipe;
}

Recipe neighbour_of(const Recipe& recipe, const Choices& choices, Random& random) {
  Recipe neighbour = random_recipe(*recipe.sampling, recipe.version, random);
  neighbour.float32_as = recipe.float32_as;
  if (one_in(2, random)) neighbour.form = recipe.form;
  if (one_in(2, random)) neighbour.style = recipe.style;
  if (one_in(2, random)) {
    neighbour.row = recipe.row;
    neighbour.relaxed = recipe.relaxed;
  }
  for (const auto& [key, choice] : choices) {
    if (one_in(2, random)) {
      neighbour.pins[key] = choice.value;
    } else if (choice.kind == Choice::Kind::Extent && choice.value > choice.lowest) {
      // Shrinking left it large, so its limits are worth finding.
      neighbour.pins[key] = awkward_size(random);
    }
  }
  return neighbour;
}

void pin_awkward_extent(Recipe& recipe, Random& random) {
  const auto drawn = draw_inputs(recipe);
  if (!drawn) return;
  std::vector<std::string> extents;
  for (const auto& [key, choice] : drawn->choices) {
    if (choice.kind == Choice::Kind::Extent) extents.push_back(key);
  }
  if (extents.empty()) return;
  const std::string& key = pick_from(extents, random);
  recipe.pins[key] = awkward_size(random);
}

}  // namespace nnconform
