#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "suite/sample/compute.h"

// A graph that is drawn one operation at a time. See docs/concepts/suite.md.
namespace nnconform {

// The variations that leave types, values and error bounds alone.
inline constexpr std::array<std::string_view, 8> kStructuralVariations = {
    "constants_as_inputs", "everything_as_inputs", "inputs_as_internal", "outputs_as_internal",
    "unknown_extents",     "unknown_ranks",        "short_output",       "second_run"};

// An input or a result of a step.
struct Link {
  int step;
  int slot;
  int member = 0;

  bool operator==(const Link&) const = default;
};

// What a step says of one of its operands.
struct Setting {
  Given given;
  // The value that the input is, which may be another input of its own step. An output is
  // quantized like it.
  std::optional<Link> from;
  std::optional<Link> shaped_like;
  std::optional<bool> constant;
};

struct Step {
  Recipe recipe;
  std::vector<Setting> settings;
  // Its author has seen to it that no rounding before it turns a decision or overflows a square.
  bool vetted = false;
  // How far its whole numbers may be off, where engines compute the graph before it in fixed point.
  int steps_off = 0;
};

// Everything that decides a drawn graph, as a Recipe does for one operation.
struct Blueprint {
  std::vector<Step> steps;
  std::string_view variation;  // One of kStructuralVariations, or empty.
  std::vector<Link> exposed;   // Outputs of the model, beside the results that nothing reads.
};

// A blueprint with what it leads to.
struct Built {
  Blueprint blueprint;
  std::vector<Computed> steps;  // Each as a case of its own.
  Case test;                    // Without a name.
};

// The index of the operand in its step's own case, if the step has it with a value.
std::optional<int> operand_of(const Built& built, const Link& link);
// One for each output of the step.
std::vector<Link> results_of(const Built& built, int step);

// Computes one more step. False, and no change, if it gives no case. `test` waits for `finish`.
bool add_step(Built& built, const Step& step);
// Keeps only the first `count` steps.
void truncate(Built& built, size_t count);
// Makes `test`. False if the steps make no valid model, rounding could move its outputs too far to
// tell a wrong answer, or the variation does not apply.
bool finish(Built& built);

std::optional<Built> build(const Blueprint& blueprint);

}  // namespace nnconform
