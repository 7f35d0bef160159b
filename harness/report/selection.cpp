#include "harness/report/selection.h"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/report/escape.h"
#include "suite/cases/suite_options.h"
#include "validator/registry.h"

namespace nnconform::reports {
namespace {

constexpr size_t kMostPathsNamed = 5;

std::vector<std::string> listed(const JsonView& run, std::string_view key) {
  const auto list = run.find(key);
  return list ? list->map([](const JsonView& item) { return item.text(); })
              : std::vector<std::string>();
}

// A file has them in upper case.
std::vector<std::string> spelled_ops(const JsonView& run) {
  std::vector<std::string> ops = listed(run, "ops");
  const std::string op_set = run.optional_text("opset");
  for (const OpSet* set : all_op_sets()) {
    if (op_set.substr(0, op_set.find(':')) != set->name) continue;
    for (std::string& op : ops) {
      if (const OpTable* table = find_op_named(op, set)) op = table->name;
    }
  }
  return ops;
}

// The options that leave cases out, with a space before each.
std::string limits_of(const JsonView& run, const std::string& claims_file) {
  std::string text = run.flag("quick") ? " --quick" : "";
  if (const auto ops = spelled_ops(run); !ops.empty()) {
    text += " --op " + quote_for_shell(fmt::to_string(fmt::join(ops, ",")));
  }
  if (const std::string filter = run.optional_text("filter"); !filter.empty()) {
    text += " --filter " + quote_for_shell(filter);
  }
  if (!claims_file.empty()) text += " --claims " + quote_for_shell(claims_file);
  if (const auto level = run.find("level"))
    text += fmt::format(" --feature-level {}", level->saturated_int());
  if (const auto shard = run.find("shard")) text += " --shard " + shard->text();
  return text;
}

// Those that add cases or change them, or what is asked of them.
std::string changes_of(const JsonView& run) {
  std::string text;
  if (run.flag("variations")) text += " --variations";
  if (run.flag("special_values")) text += " --special-values";
  if (run.flag("all_rules")) text += " --all-rules";
  const std::string seed = run.optional_text("seed");
  if (!seed.empty() && seed != std::to_string(kSuiteSeed)) text += " --seed " + seed;
  for (const std::string& pattern : listed(run, "require"))
    text += " --require " + quote_for_shell(pattern);
  return text;
}

std::string files_text(std::vector<std::string> paths) {
  if (const size_t count = paths.size(); count > kMostPathsNamed) {
    paths.resize(kMostPathsNamed);
    paths.back() += fmt::format(" and {} more", count - kMostPathsNamed);
  }
  return fmt::to_string(fmt::join(paths, ", "));
}

}  // namespace

std::string selection_text(const JsonView& root) {
  const auto run = root.find("run");
  if (!run) {
    const auto seed = root.find("seed");
    return seed ? fmt::format("random cases: --seed {:.0f}{}", seed->exact_number(),
                              limits_of(root, root.optional_text("claims_file")))
                : "";
  }
  const std::vector<std::string> paths = listed(*run, "paths");
  const std::string op_set = run->find("opset") ? run->optional_text("opset") : "nnapi";
  const auto claims = run->find("claims");
  const std::string limits = limits_of(*run, claims ? claims->optional_text("file") : "");
  const std::string options = limits + changes_of(*run);
  return fmt::format("{} {}{}{}", limits.empty() ? "all of" : "part of",
                     paths.empty() ? "the " + op_set + " suite" : files_text(paths),
                     options.empty() ? "" : ", with", options);
}

}  // namespace nnconform::reports
