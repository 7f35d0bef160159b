#include "harness/quality/coverage.h"

#include <fmt/core.h>

#include "cli/commands.h"
#include "harness/runner/judge.h"
#include "suite/common/spec_lines.h"
#include "suite/sample/rejections.h"

namespace nnconform::cli {

int coverage(const Options& options) {
  constexpr size_t kLeastPercentOfTypedOps = 95;
  const std::vector<const OpTable*> ops = selected_ops(options.selection);
  DriverClient reference({});
  reference.start_or_explain();
  Coverage coverage;
  for (const OpTable* table : ops) {
    coverage.add(*table,
                 [&](const Case& test) { return judge(test, reference).status == Status::Pass; });
    const size_t earlier_gaps = coverage.gaps.size();
    const RejectedDraws rejected;
    coverage.add_computed(sampling_of(*table));
    const std::string causes = rejected.text();
    if (!causes.empty() && (options.verbose || coverage.gaps.size() > earlier_gaps)) {
      fmt::print("{}: draws of {} that were thrown away, by cause:{}\n", spec_line(*table),
                 table->name, causes);
    }
    coverage.add_graphs(*table);
    coverage.add_reach(*table);
  }
  // Some types have only unsettled answers, so one operation alone may fall short.
  if (options.selection.ops.empty() &&
      100 * coverage.typed_ops.covered < kLeastPercentOfTypedOps * coverage.typed_ops.total) {
    coverage.gaps.push_back(fmt::format("fewer than {}% of the pairs of operation and type are run",
                                        kLeastPercentOfTypedOps));
  }
  for (const std::string& gap : coverage.gaps) fmt::print("{}\n", gap);
  const auto show = [](std::string_view what, const Coverage::Count& count) {
    fmt::print("{} of {} {}\n", count.covered, count.total, what);
  };
  fmt::print("{} operations\n", ops.size());
  show("versions of operations are run", coverage.versions);
  show("pairs of an operation and its first operand's type are run", coverage.typed_ops);
  show("forms have a passing example", coverage.forms);
  show("type rows have a passing example", coverage.rows);
  show("rules have a negative test that raises them", coverage.rules);
  show("computed cases that cover pairs of options can be drawn", coverage.computed_pairs);
  show("graph patterns and their variants can be drawn", coverage.graphs);
  show("examples and computed cases fail an answer of zeros", coverage.against_zeros);
  fmt::print("{} more have zeros or nothing as their right answer\n", coverage.zero_answers);
  return coverage.gaps.empty() ? kAllIsWell : kSomethingFailed;
}

}  // namespace nnconform::cli
