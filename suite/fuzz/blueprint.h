#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "suite/sample/compute.h"

namespace nnconform {

// The variations that leave types, values and error bounds alone.
inline constexpr std::array<std::string_view, 8> kStructuralVariations = {
    "constants_as_inputs", "everything_as_inputs", "inputs_as_internal", "outputs_as_internal",
    "unknown_extents",     "unknown_ranks",        "short_output",       "second_run"};

// An output of an earlier step.
struct Link {
  int step;
  int output;
};

struct Step {
  Recipe recipe;
  std::optional<Link> fed_by;  // Its first input is drawn if there is none.
};

// Everything that decides a fuzzed case, as a Recipe does for one operation.
struct Blueprint {
  std::vector<Step> steps;
  std::string_view variation;  // One of kStructuralVariations, or empty.
};

// A blueprint with what it leads to.
struct Built {
  Blueprint blueprint;
  std::vector<Computed> steps;  // Each as a case of its own.
  Case test;                    // Without a name.
};

// Whether a result has one right value in each place, and no other result is judged by it.
bool can_feed(const Computed& step, int output);

// Computes one more step. False, and no change, if it gives no case. `test` waits for `finish`.
bool add_step(Built& built, const Step& step);
// Makes `test`. False if the steps make no valid model, or the variation does not apply.
bool finish(Built& built);

std::optional<Built> build(const Blueprint& blueprint);

}  // namespace nnconform
