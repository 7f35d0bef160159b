#include "suite/sample/recipe.h"

#include <fmt/core.h>

namespace nnconform {

// The keys are those of docs/reference/spec-language.md.
void pin_list(Recipe& recipe, const std::string& key, const Extents& values) {
  for (size_t i = 0; i < values.size(); ++i) {
    recipe.pins[i == 0 ? key : fmt::format("{}#{}", key, i)] = values[i];
  }
}

void pin_shape(Recipe& recipe, int slot, const Extents& shape) {
  const std::string name(recipe.table().slots[slot].name);
  pin_list(recipe, name + ".shape", shape);
  recipe.pins[name + "_rank"] = std::ssize(shape);
  if (slot != recipe.table().forms[recipe.form].inputs.front()) return;
  // The fragment drawn_dims, which draws the last axis first.
  recipe.pins["rank"] = std::ssize(shape);
  pin_list(recipe, "dims", {shape.rbegin(), shape.rend()});
}

void pin_no_activation(Recipe& recipe) {
  const int slot = recipe.table().fused_activation;
  if (slot != kNoSlot) recipe.pins[std::string(recipe.table().slots[slot].name)] = 0;
}

}  // namespace nnconform
