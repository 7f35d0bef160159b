#include "suite/cases/undrawable.h"

#include <fmt/core.h>

#include "suite/cases/computed_plan.h"
#include "suite/sample/rejections.h"

namespace nnconform {

std::optional<std::string> why_undrawable(const Sampling& sampling) {
  if (sampling.draws.empty()) return std::nullopt;
  const RejectedDraws rejected;
  for (PlannedCase& plan : plan_computed_cases(sampling, {})) {
    if (realize(plan)) return std::nullopt;
  }
  return fmt::format(
      "no computed case of {} can be drawn; mend its `sample`, or say why not in `sample.skip`. "
      "Draws thrown away, by cause:{}",
      sampling.table->name, rejected.text());
}

}  // namespace nnconform
