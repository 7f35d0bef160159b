#include <random>

#include "cli/driver_options.h"
#include "cli/options/declarations.h"

namespace nnconform::cli {

Command declare_fuzz(CLI::App& app, Options& options) {
  constexpr uint64_t kUsualCount = 1000;
  CLI::App& command =
      add_command(app, options, "fuzz", "Run random cases on a driver, and shrink those that fail",
                  {"--driver armnn --time 60", "--driver armnn --op conv_2d --seed 7 --count 500"});
  const auto limits = std::make_shared<FuzzLimits>();
  const CLI::Option* seed =
      command.add_option("--seed", options.selection.suite.seed, "A random one by default");
  CLI::Option* count =
      command.add_option("--count", limits->count, "Cases to run; 1000 unless --time is given")
          ->check(CLI::Range(int64_t{1}, INT64_MAX).description(""));
  CLI::Option* time =
      command.add_option("--time", limits->seconds, "Start no case after this long")
          ->type_name("SECONDS")
          ->check(CLI::Range(0.001, 1e9).description(""));
  const CLI::Option* only =
      command.add_option("--case", limits->first, "Only the case fuzz/SEED/N")
          ->type_name("N")
          ->check(CLI::Range(int64_t{0}, INT64_MAX).description(""))
          ->needs("--seed")
          ->excludes(count, time);
  add_driver_options(command, options.driver);
  add_jobs(command, options);
  add_shrinking(command, options);
  add_op_filter(command, options.selection);
  add_precision(command, options.selection);
  add_claims(command, options);
  add_results(command, options);
  add_reports(command, options);
  return {&command, [&options, limits, seed, only] {
            if (seed->count() == 0) options.selection.suite.seed = std::random_device()();
            if (!limits->count && !limits->seconds)
              limits->count = only->count() > 0 ? 1 : kUsualCount;
            options.fuzz = *limits;
            options.shrink = true;
            return fuzz(options);
          }};
}

}  // namespace nnconform::cli
