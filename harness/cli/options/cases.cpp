// The commands that look at cases and run none.
#include "harness/cli/options/declarations.h"

namespace nnconform::cli {

Command declare_validate(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, "validate", "Validate each case's model",
                                  {"model.jsonl", "models/ --json diagnostics.json"});
  add_selection(command, options.selection)->required();
  add_results(command, options);
  return {&command, [&options] { return validate(options); }};
}

Command declare_list(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, "list", "List cases, operations or drivers",
                                  {"--op add --filter '*/float16'", "--drivers"});
  CLI::Option* ops = command.add_flag("--ops")->description("List the operations");
  const CLI::Option* drivers =
      command.add_flag("--drivers")->description("List the drivers")->excludes(ops);
  const CLI::Option* faults = command.add_flag("--faults")->description("List the seeded faults");
  add_selection(command, options.selection);
  add_variations(command, options.selection);
  add_shard(command, options.selection);
  return {&command, [&options, ops, drivers, faults] {
            if (faults->count() > 0) return list_faults(options);
            if (ops->count() > 0) return list_ops();
            return drivers->count() > 0 ? list_drivers() : list_cases(options);
          }};
}

Command declare_export(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, "export", "Write the built-in suite, or case files, as one case file",
                  {"--op conv_2d > conv.jsonl", "--feature-level 3 --shard 1/4 > part.jsonl"});
  add_selection(command, options.selection);
  add_variations(command, options.selection);
  add_shard(command, options.selection);
  return {&command, [&options] { return export_cases(options); }};
}

}  // namespace nnconform::cli
