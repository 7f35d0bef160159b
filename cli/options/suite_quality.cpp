// The commands that measure a suite.
#include "cli/options/declarations.h"

namespace nnconform::cli {

Command declare_strength(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, "strength", "Count the seeded faults that a suite catches",
                  {"--op softmax", "my_cases/ --variations --at-least 90"});
  command
      .add_option_function<double>(
          "--at-least", [&options](double percent) { options.least_strength = percent; },
          "Fail below this score, or if a fault of a real driver survives")
      ->type_name("PERCENT")
      ->check(CLI::Range(0.0, 100.0));
  const auto faults = std::make_shared<std::vector<std::string>>();
  command.add_option("--fault", *faults, "Only the faults whose name or id matches")
      ->type_name("GLOB[,GLOB]")
      ->delimiter(',')
      ->allow_extra_args(false);
  add_jobs(command, options);
  add_selection(command, options.selection);
  add_variations(command, options.selection);
  add_results(command, options);
  return {&command, [&options, faults] { return strength(options, *faults); }};
}

Command declare_coverage(CLI::App& app, Options& options) {
  CLI::App& command = add_command(
      app, options, "coverage",
      "Check that the suite reaches every form, type row and rule of the specs", {"--op add"});
  add_op_filter(command, options.selection);
  return {&command, [&options] { return coverage(options); }};
}

}  // namespace nnconform::cli
