#pragma once

#include <iterator>

#include "suite/common/random.h"
#include "suite/sample/recipe.h"

namespace nnconform {

template <class List>
const auto& pick_from(const List& list, Random& random) {
  return list[random.between(0, std::ssize(list) - 1)];
}

inline bool one_in(int times, Random& random) { return random.between(1, times) == 1; }

// From 1 to 70, and often next to a vector width.
int64_t awkward_size(Random& random);

bool can_be_relaxed(const Recipe& recipe);

// It may well lead to no case.
// `version` is one that the operation has, as a model states it.
Recipe random_recipe(const Sampling& sampling, int version, Random& random);

// Keeps about half of a recipe's pins, which are `choices`, and draws the rest again.
Recipe neighbour_of(const Recipe& recipe, const Choices& choices, Random& random);

// Pins one of the extents that the recipe draws to an awkward size.
void pin_awkward_extent(Recipe& recipe, Random& random);

}  // namespace nnconform
