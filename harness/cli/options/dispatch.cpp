#include <algorithm>
#include <array>
#include <thread>

#include "harness/cli/options/declarations.h"
#include "harness/runner/process_groups.h"

namespace nnconform::cli {
namespace {

// In the order of --help.
constexpr std::array kDeclarations = {
    declare_run,  declare_merge,  declare_report,   declare_fuzz,     declare_validate,
    declare_list, declare_export, declare_strength, declare_coverage,
};

}  // namespace

int dispatch(int argc, char** argv) {
  Options options{
      .program = argv[0],
      .jobs = std::clamp<int>(static_cast<int>(std::thread::hardware_concurrency()), 1, kMostJobs)};
  CLI::App app("Conformance tests for neural-network drivers.", "nnconform");
  app.set_version_flag("--version", "nnconform " NNCONFORM_VERSION);
  app.require_subcommand(1);
  std::vector<Command> commands;
  commands.reserve(kDeclarations.size());
  for (const auto declare : kDeclarations) commands.push_back(declare(app, options));

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kAllIsWell : kCannotWork;
  }
  const auto chosen = std::find_if(commands.begin(), commands.end(),
                                   [](const Command& command) { return command.app->parsed(); });
  return chosen->run();
}

}  // namespace nnconform::cli
