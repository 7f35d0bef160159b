#include "harness/suite/coverage.h"

#include <fmt/core.h>

#include "harness/cli/commands.h"
#include "harness/runner/judge.h"
#include "validator/registry.h"

namespace nnconform::cli {

int coverage() {
  DriverClient reference({});
  reference.start_or_explain();
  Coverage coverage;
  for (const OpTable* table : all_ops()) {
    coverage.add(OpSuite(*table),
                 [&](const Case& test) { return judge(test, reference).status == Status::Pass; });
  }
  for (const std::string& gap : coverage.gaps) fmt::print("{}\n", gap);
  const auto& [forms, rows, rules, gaps] = coverage;
  fmt::print(
      "{} operations: {} of {} forms and {} of {} type rows have a passing example; "
      "{} of {} rules have a negative test that raises them\n",
      all_ops().size(), forms.covered, forms.total, rows.covered, rows.total, rules.covered,
      rules.total);
  return gaps.empty() ? kAllIsWell : kSomethingFailed;
}

}  // namespace nnconform::cli
