// The commands that measure a suite.
#include "cli/driver_options.h"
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
  command.add_flag("-v,--verbose", options.verbose, "Count each op's rejected draws by cause");
  add_op_filter(command, options.selection);
  return {&command, [&options] { return coverage(options); }};
}

Command declare_bounds(CLI::App& app, Options& options) {
  CLI::App& command = add_command(
      app, options, "bounds",
      "Check that error bounds pass right implementations, and fail slightly wrong ones",
      {"--op fully_connected", "--ops acme_ops.so --op acme_gelu --driver oracle:specs"});
  // Only a driver that is named here is vouched for, so not that of the environment.
  const auto driver = std::make_shared<DriverSettings>();
  add_driver_options(command, *driver);
  add_op_filter(command, options.selection);
  command
      .add_option("--filter", options.selection.filter,
                  "Only cases whose name matches, or that meet these terms")
      ->type_name("GLOB|TERMS")
      ->group("Selection");
  return {&command, [&options, &command, driver] {
            options.driver = command.count("--driver") > 0 ? *driver : DriverSettings();
            return bounds(options);
          }};
}

}  // namespace nnconform::cli
