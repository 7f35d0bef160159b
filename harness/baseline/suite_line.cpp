#include "harness/baseline/suite_line.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/terms/words.h"
#include "suite/common/letter_case.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

constexpr std::string_view kBuiltIn = "built-in";

// Up to any colon. Empty if the line does not have the option.
std::string value_in_line(const std::string& line, std::string_view option) {
  const size_t start = line.find_first_not_of(" =", line.find_first_of(" =", line.find(option)));
  if (start == std::string::npos) return "";
  return line.substr(start, line.find_first_of(" :", start) - start);
}

// Null for a suite of case files, which may hold any op set.
const OpSet* op_set_in_line(const std::string& suite) {
  const std::string line = lower_case(suite);
  if (split_at(' ', line).front() != kBuiltIn) return nullptr;
  const std::string name = value_in_line(line, "--opset");
  return name.empty() ? SuiteOptions().op_set : find_op_set(name);
}

bool could_name(const Term& term, const OpSet& set) {
  if (term.is(Term::Key::Op)) {
    return std::ranges::any_of(term.values,
                               [&](const auto& op) { return find_op_named(op, &set) != nullptr; });
  }
  if (!term.is(Term::Key::Name)) return false;
  const std::string& glob = term.values.front();
  const std::string_view op = op_in_name(glob);
  const OpTable* table = find_op_named(op, &set);
  const bool has_version = glob[op.size()] == '-';
  return table != nullptr && has_version == (table->versions.front() != 0);
}

// For a baseline with no `suite:` line: the op set of an entry that can be of no case of `own`.
const OpSet* other_op_set_in_entries(const Baseline& baseline, const OpSet& own) {
  for (const Entry& entry : baseline.entries) {
    for (const Term& term : entry.selector.terms) {
      if (could_name(term, own)) continue;
      for (const OpSet* set : all_op_sets()) {
        if (could_name(term, *set)) return set;
      }
    }
  }
  return nullptr;
}

void check_op_set(const Baseline& baseline, const std::string& path, const RunRecord& record) {
  const OpSet& own = *record.selection.suite.op_set;
  const OpSet* meant = baseline.suite.empty() ? other_op_set_in_entries(baseline, own)
                                              : op_set_in_line(baseline.suite);
  if (meant == nullptr || meant == &own) return;
  throw std::runtime_error(
      fmt::format("{} is a baseline of {}'s operations, and this run is of {}'s; run with "
                  "`--opset {}`, or give each op set a baseline of its own",
                  path, meant->title, own.title, meant->name));
}

// Wider bounds would pass what the baseline holds to narrower ones.
void check_precision(const Baseline& baseline, const std::string& path, const SuiteOptions& suite) {
  std::string meant = value_in_line(lower_case(baseline.suite), "--precision");
  if (meant.empty()) meant = SuiteOptions().precision_text();
  if (baseline.suite.empty() || meant == suite.precision_text()) return;
  throw std::runtime_error(
      fmt::format("{} is a baseline at the precision {}, and this run is at {}; run with "
                  "`--precision {}`, or give each precision a baseline of its own",
                  path, meant, suite.precision_text(), meant));
}

}  // namespace

std::string suite_name(const RunRecord& record) {
  const Selection& selection = record.selection;
  // Without their folders, which differ between checkouts.
  std::set<std::string> names;
  for (std::string path : selection.paths) {
    while (path.size() > 1 && path.ends_with('/')) path.pop_back();
    names.insert(quoted_glob(std::filesystem::path(path).filename().string()));
  }
  const std::string claims =
      record.claims.is_given()
          ? " --claims " +
                quoted_glob(std::filesystem::path(record.claims.path).filename().string())
          : "";
  if (!record.is_built_in()) {
    return fmt::format("{}{}{}{}", fmt::join(names, " "),
                       selection.variations ? " --variations" : "",
                       selection.suite.precision_argument(), claims);
  }
  std::string name(kBuiltIn);
  if (selection.suite.op_set != SuiteOptions().op_set) {
    name += " --opset " + selection.suite.op_set_text();
  }
  if (selection.suite.special_values) name += " --special-values";
  if (selection.suite.seed != kSuiteSeed) name += fmt::format(" --seed {}", selection.suite.seed);
  return name + selection.suite.precision_argument() + claims;
}

void check_suite(const Baseline& baseline, const std::string& path, const RunRecord& record) {
  if (record.is_built_in()) check_op_set(baseline, path, record);
  check_precision(baseline, path, record.selection.suite);
}

}  // namespace nnconform
