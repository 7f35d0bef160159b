#include <algorithm>

#include <fmt/core.h>

#include "cli/commands.h"
#include "harness/quality/bound_trial.h"
#include "suite/cases/undrawable.h"
#include "suite/common/spec_lines.h"

namespace nnconform::cli {
namespace {

void print_bound_scores(const BoundScores& scores) {
  constexpr std::string_view kColumns = "  {:<14} {:<30}{:<7}{:>6}{:>8}{:>18}\n";
  fmt::print(kColumns, "row", "implementation", "is", "cases", "failed", "share of bound");
  for (const auto& [row, by_implementation] : scores) {
    for (const auto& [name, score] : by_implementation) {
      fmt::print(kColumns, row, name, score.is_right ? "right" : "wrong", score.cases, score.failed,
                 score.is_right ? fmt::format("{:.2f}", score.largest_share) : "-");
    }
  }
}

std::string_view how_to_widen(const OpTable& table) {
  const auto is_sum = [](const Slot& slot) { return slot.compare == Compare::Sum; };
  return std::ranges::any_of(table.slots, is_sum)
             ? "`accuracy.terms` must count every term; and if the kernel subtracts or unpacks, "
               "so that terms can be negative on positive inputs, state `accuracy.magnitudes`"
             : "state `accuracy.terms` or `accuracy.extra`, and give a sum `compare: sum`";
}

// False if the bound is too tight or too loose.
bool report_bound(const OpTable& table, const BoundScores& scores) {
  const std::string place = fmt::format("{}: error: the bound of {}", spec_line(table), table.name);
  bool holds = true;
  bool has_only_the_kernel = false;
  for (const auto& [row, by_implementation] : scores) {
    size_t right = 0;
    for (const auto& [name, score] : by_implementation) {
      right += score.is_right ? 1 : 0;
      if (score.shows_tight_bound()) {
        fmt::print(
            "{} is too tight in {}: {} fails {} of {} cases, although it is right\n  {}: {}\n  "
            "hint: {}\n",
            place, row, name, score.failed, score.cases, score.surprise, score.message,
            how_to_widen(table));
      } else if (score.shows_loose_bound()) {
        fmt::print(
            "{} is too loose in {}: {} of {} cases pass {}\n  {}: {}\n  hint: lower "
            "`accuracy.terms`, `extra` or `magnitudes`, or draw smaller extents or values\n",
            place, row, score.cases - score.failed, score.cases, name, score.surprise,
            score.message);
      }
      holds = holds && !score.shows_tight_bound() && !score.shows_loose_bound();
    }
    has_only_the_kernel = has_only_the_kernel || (right == 1 && by_implementation.size() > 1);
  }
  if (has_only_the_kernel) {
    fmt::print("  note: in some rows no right implementation but the kernel ran; add a --driver\n");
  }
  return holds;
}

}  // namespace

int bounds(const Options& options) {
  std::optional<DriverClient> driver;
  if (options.driver.driver != DriverSettings().driver) {
    DriverSettings settings = options.driver;
    // In float64 an oracle would round too little to say anything of a bound.
    if (settings.driver.starts_with("oracle:")) settings.options.emplace("precision", "float");
    driver.emplace(std::move(settings)).start_or_explain();
  }
  size_t tried = 0;
  size_t wrong = 0;
  bool any_is_drawn = false;
  for (const OpTable* table : selected_ops(options.selection)) {
    const Sampling& sampling = sampling_of(*table);
    any_is_drawn = any_is_drawn || !sampling.draws.empty();
    const BoundScores scores = try_bounds(*table, options.selection, driver ? &*driver : nullptr);
    if (!scores.empty()) {
      fmt::print("{}\n", table->name);
      print_bound_scores(scores);
      ++tried;
      wrong += report_bound(*table, scores) ? 0 : 1;
    } else if (const auto cause = why_undrawable(sampling)) {
      print_error(spec_line(*table), *cause);
      return kCannotWork;
    }
  }
  if (tried == 0 && any_is_drawn) return nothing_selected();
  fmt::print("{} of {} operations with computed cases have a bound that holds from both sides\n",
             tried - wrong, tried);
  return wrong == 0 ? kAllIsWell : kSomethingFailed;
}

}  // namespace nnconform::cli
