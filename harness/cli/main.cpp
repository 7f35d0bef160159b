#include <algorithm>
#include <cstdio>
#include <iostream>
#include <random>
#include <thread>

#include <CLI/CLI.hpp>

#include "harness/cli/commands.h"
#include "harness/cli/driver_options.h"
#include "harness/runner/process_groups.h"
#include "validator/pack_loader.h"

namespace nnconform::cli {
namespace {

void add_ops(CLI::App& command, Selection& selection) {
  command.add_option("--op", selection.ops, "Only cases of these operations")
      ->type_name("NAME[,NAME]")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->transform([](std::string name) {
        std::transform(name.begin(), name.end(), name.begin(),
                       [](unsigned char c) { return std::toupper(c); });
        return name;
      });
}

CLI::Option* add_selection(CLI::App& command, Selection& selection) {
  add_ops(command, selection);
  command.add_option("--filter", selection.filter, "Only cases whose name matches")
      ->type_name("GLOB");
  command.add_flag("--quick", selection.quick, "Only a fixed tenth of the cases");
  command.add_flag("--special-values", selection.suite.special_values,
                   "Add computed cases with NaN, infinities and denormals");
  command.add_option("--seed", selection.suite.seed, "Draw the computed cases from another seed");
  return command.add_option("PATH", selection.paths, "Case files or folders; - is standard input");
}

void add_variations(CLI::App& command, Selection& selection) {
  command.add_flag("--variations", selection.variations, "Add the variations of a file's cases");
}

void add_reporting(CLI::App& command, Options& options) {
  command.add_option("--json", options.json, "Write the results here")->type_name("FILE");
  command.add_flag("-v,--verbose", options.verbose, "Show every case");
}

void add_jobs(CLI::App& command, Options& options) {
  command.add_option("-j,--jobs", options.jobs, "Driver processes; one a core by default")
      ->check(CLI::Range(1, kMostJobs));
}

void add_shrinking(CLI::App& command, Options& options, CLI::Option* needed = nullptr) {
  CLI::Option* out = command.add_option("--out", options.out, "Write reproducers here");
  out->type_name("DIR");
  CLI::Option* time =
      command.add_option("--shrink-time", options.shrink_seconds, "Time for all the shrinking");
  time->type_name("SECONDS")->check(CLI::Range(0.0, 1e6).description(""));
  for (CLI::Option* option : {out, time}) {
    option->capture_default_str();
    if (needed != nullptr) option->needs(needed);
  }
}

void add_fuzzing(CLI::App& command, Options& options, FuzzLimits& limits) {
  constexpr uint64_t kUsualCount = 1000;
  const CLI::Option* seed =
      command.add_option("--seed", options.selection.suite.seed, "A random one by default");
  CLI::Option* count =
      command.add_option("--count", limits.count, "Cases to run; 1000 unless --time is given")
          ->check(CLI::Range(int64_t{1}, INT64_MAX).description(""));
  CLI::Option* time = command.add_option("--time", limits.seconds, "Start no case after this long")
                          ->type_name("SECONDS")
                          ->check(CLI::Range(0.001, 1e9).description(""));
  const CLI::Option* only = command.add_option("--case", limits.first, "Only the case fuzz/SEED/N")
                                ->type_name("N")
                                ->check(CLI::Range(int64_t{0}, INT64_MAX).description(""))
                                ->needs("--seed")
                                ->excludes(count, time);
  command.callback([&options, &limits, seed, only] {
    if (seed->count() == 0) options.selection.suite.seed = std::random_device()();
    if (!limits.count && !limits.seconds) limits.count = only->count() > 0 ? 1 : kUsualCount;
    options.fuzz = limits;
    options.shrink = true;
  });
}

int dispatch(int argc, char** argv) {
  Options options{
      .program = argv[0],
      .jobs = std::clamp<int>(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostJobs)};
  CLI::App app("Conformance tests for neural-network drivers.", "nnconform");
  app.set_version_flag("--version", "nnconform " NNCONFORM_VERSION);
  app.require_subcommand(1);

  CLI::App& run_command =
      *app.add_subcommand("run", "Run case files, or the built-in suite, on a driver");
  add_selection(run_command, options.selection);
  add_variations(run_command, options.selection);
  add_driver_options(run_command, options.driver);
  add_reporting(run_command, options);
  add_jobs(run_command, options);
  add_shrinking(run_command, options,
                run_command.add_flag("--shrink", options.shrink, "Shrink and group the failures"));

  FuzzLimits limits;
  CLI::App& fuzz_command =
      *app.add_subcommand("fuzz", "Run random cases on a driver, and shrink those that fail");
  add_ops(fuzz_command, options.selection);
  add_fuzzing(fuzz_command, options, limits);
  add_driver_options(fuzz_command, options.driver);
  add_reporting(fuzz_command, options);
  add_jobs(fuzz_command, options);
  add_shrinking(fuzz_command, options);

  CLI::App& validate_command = *app.add_subcommand("validate", "Validate each case's model");
  add_selection(validate_command, options.selection)->required();
  add_reporting(validate_command, options);

  CLI::App& list_command = *app.add_subcommand("list", "List cases, operations or drivers");
  add_selection(list_command, options.selection);
  add_variations(list_command, options.selection);
  CLI::Option* ops = list_command.add_flag("--ops")->description("List the operations");
  const CLI::Option* drivers =
      list_command.add_flag("--drivers")->description("List the drivers")->excludes(ops);

  const CLI::Option* faults =
      list_command.add_flag("--faults")->description("List the seeded faults");

  CLI::App& strength_command =
      *app.add_subcommand("strength", "Count the seeded faults that a suite catches");
  add_selection(strength_command, options.selection);
  add_variations(strength_command, options.selection);
  add_reporting(strength_command, options);
  add_jobs(strength_command, options);
  strength_command
      .add_option_function<double>(
          "--at-least", [&](double percent) { options.least_strength = percent; },
          "Fail below this score, or if a fault of a real driver survives")
      ->type_name("PERCENT")
      ->check(CLI::Range(0.0, 100.0));

  CLI::App& export_command =
      *app.add_subcommand("export", "Write the built-in suite, or case files, as one case file");
  add_selection(export_command, options.selection);
  add_variations(export_command, options.selection);

  CLI::App& coverage_command = *app.add_subcommand(
      "coverage", "Check that the suite reaches every form, type row and rule of the specs");

  add_ops(coverage_command, options.selection);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kAllIsWell : kCannotWork;
  }
  if (run_command.parsed()) return run(options);
  if (fuzz_command.parsed()) return fuzz(options);
  if (validate_command.parsed()) return validate(options);
  if (export_command.parsed()) return export_cases(options);
  if (coverage_command.parsed()) return coverage(options);
  if (strength_command.parsed()) return strength(options);
  if (faults->count() > 0) return list_faults(options);
  if (ops->count() > 0) return list_ops();
  return drivers->count() > 0 ? list_drivers() : list_cases(options);
}

}  // namespace
}  // namespace nnconform::cli

int main(int argc, char** argv) {
  namespace cli = nnconform::cli;
  try {
    std::ios::sync_with_stdio(false);
    nnconform::load_op_packs_from_environment();
    const int status = cli::dispatch(argc, argv);
    if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
    return status;
  } catch (const std::exception& error) {
    cli::print_error("nnconform", error.what());
    return cli::kCannotWork;
  }
}
