#pragma once

#include <optional>

#include "suite/graphs/blueprint.h"

// Blueprints with fewer steps. An input that loses its source is drawn instead.
namespace nnconform {

Blueprint step_alone(const Blueprint& blueprint, int step);
// The step, and those whose values reach it.
Blueprint what_leads_to(const Blueprint& blueprint, int step);
Blueprint without_step(const Blueprint& blueprint, int step);
// Those that read the step's results read its first input instead. Nothing if that is no link.
std::optional<Blueprint> bypassing(const Built& built, int step);

}  // namespace nnconform
