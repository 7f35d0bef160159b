#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "suite/cases/suite_options.h"
#include "suite/sample/compute.h"

namespace nnconform {

// Pins that stand for the limits of a choice, whatever those are.
inline constexpr int64_t kLowest = INT64_MIN;
inline constexpr int64_t kHighest = INT64_MAX;

// A computed case of the built-in suite, named but not yet drawn.
struct PlannedCase {
  // What the case must show, beyond its pins.
  enum class Goal : uint8_t {
    None,
    Saturates,
    ManyElements,
    Specials,  // Enough of the recipe's special values, and an ordinary result beside them.
    HighRank,  // An input of `least_rank`.
    Large,     // Tight bounds within a few tries, since each is slow.
  };

  std::string name;
  Recipe recipe;
  Goal goal = Goal::None;
  bool any_form = true;   // Each attempt may take another form.
  std::string spec_name;  // If the spec asks for it under `cases`.
  std::string purpose;    // Cases of several versions with one purpose can stand for each other.
  int least_rank = 0;
  std::vector<Recipe> candidates;  // For Goal::Large, the recipes to try, in order.
};

// By the name of a case and the key of a choice, the values that a spec pins.
using PinsByCase = std::map<std::string, std::map<std::string, std::vector<int64_t>>>;
PinsByCase pins_by_case(std::span<const CasePin> pins);

// docs/concepts/suite.md lists what is planned. The op may turn out not to allow some of it.
std::vector<PlannedCase> plan_computed_cases(const Sampling& sampling, const SuiteOptions& options);

// Tries one seed after another, and then other kinds of data, until the recipe gives a case that
// meets the plan and whose bounds are tight. It updates `recipe` to the one that came nearest.
std::optional<Case> realize(PlannedCase& plan);

}  // namespace nnconform
