#include "cli/driver_options.h"
#include "cli/options/declarations.h"

namespace nnconform::cli {

Command declare_run(CLI::App& app, Options& options) {
  constexpr int kMostRetries = 100;
  CLI::App& command =
      add_command(app, options, "run", "Run case files, or the built-in suite, on a driver",
                  {"--driver ./my_plugin.so --op conv_2d --html report.html",
                   "--driver armnn --baseline armnn.txt --json results.json"});
  add_driver_options(command, options.driver);
  add_jobs(command, options);
  command.add_option("--retries", options.retries, "Run a failure again, to tell if it is flaky")
      ->type_name("N")
      ->check(CLI::Range(0, kMostRetries).description(""));
  CLI::Option* resume = command.add_flag("--resume", options.resume,
                                         "Finish the interrupted run that had the same --json");
  CLI::Option* shrink =
      command.add_flag("--shrink", options.shrink, "Shrink and group the failures");
  add_shrinking(command, options, shrink->excludes(resume));
  add_selection(command, options.selection);
  add_variations(command, options.selection);
  add_shard(command, options.selection);
  add_gate(command, options);
  command
      .add_option_function<std::vector<std::string>>(
          "--cpu-features", [&options](const auto& names) { options.cpu_features = names; },
          "For a baseline's cpu=, if the driver runs on another machine")
      ->type_name("NAME[,NAME]")
      ->group("Gate")
      ->delimiter(',')
      ->allow_extra_args(false);
  add_results(command, options);
  add_reports(command, options);
  return {&command, [&options, &command] {
            options.driver_by_default =
                command.count("--driver") == 0 && driver_in_environment() == nullptr;
            return run(options);
          }};
}

}  // namespace nnconform::cli
