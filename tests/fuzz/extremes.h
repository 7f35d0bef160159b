#pragma once

#include <cstdint>

#include "model/elements.h"
#include "suite/fuzz/random_recipe.h"

// Values at which code tends to break. Some are neighbours of the one that they replace.
namespace nnconform::contract {

// As stored. Packing saturates it to the type.
double extreme_element(OperandType type, double old, Random& random);

// Positive and finite.
float extreme_scale(float old, Random& random);

// From 0 to a few dozen.
int64_t small_extent(int64_t old, Random& random);

// As large as a file can state, which only an empty tensor can really have.
int64_t huge_extent(Random& random);

}  // namespace nnconform::contract
