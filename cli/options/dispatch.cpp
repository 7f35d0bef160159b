#include <algorithm>
#include <array>

#include "cli/op_packs.h"
#include "cli/options/declarations.h"
#include "cli/output_guard.h"
#include "harness/claims/claims_file.h"
#include "harness/claims/suite_fit.h"
#include "harness/output/earlier_outputs.h"
#include "harness/runner/driver_catalog.h"
#include "harness/runner/runner.h"
#include "suite/common/parallel.h"
#include "validator/registry.h"

namespace nnconform::cli {
namespace {

// In the order of --help.
constexpr std::array kDeclarations = {
    declare_run,    declare_check,    declare_merge,    declare_report,   declare_scoreboard,
    declare_fuzz,   declare_validate, declare_list,     declare_describe, declare_export,
    declare_import, declare_strength, declare_coverage, declare_bounds,   declare_completion,
};

// In `list`, --ops with no path after it asks for the operations.
void spell_out_listing(std::vector<std::string>& words) {
  if (words.empty() || words.front() != "list") return;
  for (size_t i = 1; i < words.size(); ++i) {
    if (words[i] == "--ops" && (i + 1 == words.size() || words[i + 1].starts_with('-'))) {
      words[i] = "--operations";
    }
  }
}

// CLI11 would take the word after `--filter=` or `--json=` for the value.
void spell_out_empty_values(std::vector<std::string>& words) {
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    if (!word->starts_with("--") || word->find('=') != word->size() - 1) continue;
    word->pop_back();
    word = words.emplace(word + 1);
  }
}

void choose_default_op_set(const CLI::App& command, Options& options) {
  const CLI::Option* op_set = command.get_option_no_throw("--opset");
  if (op_set == nullptr || op_set->count() > 0) return;
  const CLI::Option* format = command.get_option_no_throw("--format");
  if (format != nullptr && format->as<std::string>() == "onnx")
    options.selection.suite.op_set = &kOnnx;
  if (command.get_option_no_throw("--driver") == nullptr) return;
  options.selection.suite.op_set = &default_op_set(options.driver.driver);
}

// A pack's op has a vendor's prefix, so its name tells the op set. A pack's ctest counts on that.
void follow_op_set_of_pack_ops(const CLI::App& command, Selection& selection) {
  const CLI::Option* op_set = command.get_option_no_throw("--opset");
  if (op_set == nullptr || op_set->count() > 0 || selection.ops.empty()) return;
  const OpTable* first = find_op_named(selection.ops.front());
  if (first != nullptr && !first->domain.empty()) selection.suite.op_set = first->op_set;
}

void select_by_terms(const CLI::App& command, Options& options) {
  Selection& selection = options.selection;
  if (options.claims.is_given()) options.claims = read_claims_file(options.claims.path);
  // `merge` learns its selection from the results.
  if (options.claims.is_given() && options.result_files.empty()) {
    const CLI::Option* op_set = command.get_option_no_throw("--opset");
    adopt_op_set(selection, op_set != nullptr && op_set->count() > 0, options.claims);
    Claims claims = parse_claims(options.claims);
    check_claims(claims, selection, command.get_name() != "check" && can_be_read_twice(selection));
    narrow(selection, std::move(claims));
  }
  apply_filter_terms(selection);
}

}  // namespace

int dispatch(int argc, char** argv) {
  Options options{.program = argv[0], .jobs = std::min(core_count(), kMostJobs)};
  CLI::App app("Conformance tests for neural-network drivers.", "nnconform");
  app.set_version_flag("--version", "nnconform " NNCONFORM_VERSION);
  app.require_subcommand(1);
  std::vector<Command> commands;
  commands.reserve(kDeclarations.size());
  for (const auto declare : kDeclarations) commands.push_back(declare(app, options));

  std::vector<std::string> words(argv + 1, argv + argc);
  if (!words.empty() && words.front() == "__complete")
    return complete(app, {words.begin() + 1, words.end()});
  spell_out_listing(words);
  spell_out_empty_values(words);
  try {
    // CLI11 takes them last first.
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kAllIsWell : kCannotWork;
  }
  const auto chosen = std::find_if(commands.begin(), commands.end(),
                                   [](const Command& command) { return command.app->parsed(); });
  options.selection.planners = std::min(options.jobs, core_count());
  choose_default_op_set(*chosen->app, options);
  check_outputs(chosen->app->get_name(), options);
  withdraw_earlier_outputs(output_paths(options));
  use_op_packs(options.op_packs);
  follow_op_set_of_pack_ops(*chosen->app, options.selection);
  select_by_terms(*chosen->app, options);
  return chosen->run();
}

}  // namespace nnconform::cli
