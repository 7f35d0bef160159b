// The commands that look at cases and specs, and run no driver.
#include "cli/describe.h"
#include "cli/import.h"
#include "cli/options/declarations.h"

namespace nnconform::cli {

Command declare_validate(CLI::App& app, Options& options) {
  CLI::App& command = add_command(
      app, options, "validate", "Validate .onnx and .tflite files, or each case's model",
      {"model.onnx", "model.tflite", "models/ --json diagnostics.json"});
  add_selection(command, options.selection)->required();
  add_results(command, options);
  return {&command, [&options] { return validate(options); }};
}

Command declare_list(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, "list", "List cases, operations or drivers",
                                  {"--op add --filter '*/float16'", "--drivers"});
  CLI::Option* ops = command.add_flag("--operations")
                         ->description("List the operations, as does --ops with no PATH");
  const CLI::Option* drivers =
      command.add_flag("--drivers")->description("List the drivers")->excludes(ops);
  const CLI::Option* faults = command.add_flag("--faults")->description("List the seeded faults");
  add_selection(command, options.selection);
  add_variations(command, options.selection);
  add_shard(command, options.selection);
  add_claims(command, options);
  return {&command, [&options, ops, drivers, faults] {
            if (faults->count() > 0) return list_faults(options);
            if (ops->count() > 0) return list_ops(options);
            return drivers->count() > 0 ? list_drivers() : list_cases(options);
          }};
}

Command declare_describe(CLI::App& app, Options& options) {
  CLI::App& command = add_command(app, options, "describe",
                                  "Print an operation's signatures and rules, or explain a rule",
                                  {"conv_2d", "roi_align.rois.rank", "--opset onnx softmax"});
  const auto name = std::make_shared<std::string>();
  command.add_option("NAME", *name, "An operation, a rule's id, `rules` or `terms`")->required();
  add_op_set(command, options.selection);
  return {&command, [name, &options] { return describe(*name, *options.selection.suite.op_set); }};
}

Command declare_export(CLI::App& app, Options& options) {
  CLI::App& command = add_command(
      app, options, "export",
      "Write the built-in suite, or case files, as one case file or as ONNX test folders",
      {"--op conv_2d > conv.jsonl", "--feature-level 3 --shard 1/4 > part.jsonl",
       "--format onnx --out tests"});
  add_selection(command, options.selection);
  add_variations(command, options.selection);
  add_shard(command, options.selection);
  add_claims(command, options);
  const auto format = std::make_shared<std::string>("jsonl");
  command.add_option("--format", *format, "A case file on standard output, or ONNX test folders")
      ->check(CLI::IsMember({"jsonl", "onnx"}))
      ->capture_default_str();
  const CLI::Option* out = command.add_option("--out", options.out, "Write the test folders here")
                               ->type_name("DIR")
                               ->check([](const std::string& given) {
                                 return given.empty() ? "the path is empty" : "";
                               });
  return {&command, [&options, format, out] {
            if ((*format == "onnx") != (out->count() > 0)) {
              throw std::runtime_error("--format onnx and --out DIR go together");
            }
            return *format == "onnx" ? export_onnx_folders(options) : export_cases(options);
          }};
}

Command declare_import(CLI::App& app, Options& options) {
  CLI::App& command = add_command(
      app, options, "import", "Run Android's .mod.py specs, and write their tests as a case file",
      {"add.mod.py > add.jsonl", "specs/V1_0 specs/V1_1 > cases.jsonl"});
  const auto paths = std::make_shared<std::vector<std::string>>();
  command
      .add_option("PATH", *paths,
                  "A spec, or a folder of them. A spec is a Python program and is run with your "
                  "rights, so import only what you trust")
      ->required();
  return {&command, [paths]() -> int { import_specs(*paths); }};
}

}  // namespace nnconform::cli
