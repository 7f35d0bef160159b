#include "cli/options/declarations.h"
#include "formats/json/text_input.h"
#include "harness/runner/runner.h"

namespace nnconform::cli {

// An unset variable in a script must not turn a gate or a report off.
CLI::Option* add_file(CLI::App& command, const std::string& name, std::string& path,
                      const std::string& description, const std::string& group) {
  return command.add_option(name, path, description)
      ->type_name("FILE")
      ->group(group)
      ->check([](const std::string& given) { return given.empty() ? "the path is empty" : ""; });
}

CLI::App& add_command(CLI::App& app, Options& options, const std::string& name,
                      const std::string& description, std::initializer_list<const char*> examples) {
  std::string footer = "Examples:";
  for (const char* example : examples)
    footer.append("\n  nnconform ").append(name).append(" ").append(example);
  CLI::App& command = *app.add_subcommand(name, description)->footer(footer);
  command.add_option("--ops", options.op_packs, "Load an op pack; may be repeated")
      ->type_name("PATH")
      ->allow_extra_args(false);
  return command;
}

void add_op_set(CLI::App& command, Selection& selection) {
  const auto choose = [&selection](const std::string& text) {
    selection.suite.choose_op_set(text);
  };
  command
      .add_option_function<std::string>("--opset", choose,
                                        "nnapi or onnx, or one version of it, as in onnx:17")
      ->type_name("NAME[:N]")
      ->group("Selection");
}

void add_precision(CLI::App& command, Selection& selection) {
  const auto choose = [&selection](const std::string& text) {
    selection.suite.choose_precision(text);
  };
  command
      .add_option_function<std::string>("--precision", choose,
                                        "The driver computes float32 in tf32, fp16 or bf16")
      ->type_name("NAME")
      ->group("Selection");
}

void add_op_filter(CLI::App& command, Selection& selection) {
  add_op_set(command, selection);
  command.add_option("--op", selection.ops, "Only cases of these operations")
      ->type_name("NAME[,NAME]")
      ->group("Selection")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->transform([](const std::string& name) { return canonical_name(name); });
}

CLI::Option* add_selection(CLI::App& command, Selection& selection) {
  add_op_filter(command, selection);
  add_precision(command, selection);
  command
      .add_option("--filter", selection.filter,
                  "Only cases whose name matches, or that meet terms such as 'type=float16'")
      ->type_name("GLOB|TERMS")
      ->group("Selection");
  command
      .add_flag("--quick", selection.quick, "Only a small part of the cases, chosen for coverage")
      ->group("Selection");
  command
      .add_option("--feature-level", selection.feature_level,
                  "Only the cases that this level requires")
      ->type_name("N")
      ->group("Selection")
      ->check(CLI::Range(1, kHighestFeatureLevel).description(""));
  command
      .add_flag("--special-values", selection.suite.special_values,
                "Add computed cases with NaN, infinities and denormals")
      ->group("Selection");
  command.add_option("--seed", selection.suite.seed, "Draw the computed cases from another seed")
      ->type_name("N")
      ->group("Selection");
  return command.add_option("PATH", selection.paths, "Case files or folders; - is standard input");
}

void add_variations(CLI::App& command, Selection& selection) {
  command.add_flag("--variations", selection.variations, "Add the variations of a file's cases")
      ->group("Selection");
}

void add_shard(CLI::App& command, Selection& selection) {
  const auto choose = [&selection](const std::string& text) {
    selection.shard = Shard::parse(text);
    if (selection.shard) return;
    throw CLI::ValidationError(
        "--shard",
        "'" + text + "' is not I/N, with I from 1 to N and N up to " + std::to_string(kMostShards));
  };
  command.add_option_function<std::string>("--shard", choose, "Only part I of N, from 1")
      ->type_name("I/N")
      ->group("Selection");
}

void add_claims(CLI::App& command, Options& options) {
  add_file(command, "--claims", options.claims.path,
           "Only the cases that this file says the engine supports; declining one is a failure",
           "Selection");
}

void add_jobs(CLI::App& command, Options& options) {
  command.add_option("-j,--jobs", options.jobs, "Driver processes; one a core by default")
      ->type_name("N")
      ->check(CLI::Range(1, kMostJobs).description(""));
}

void add_shrinking(CLI::App& command, Options& options, CLI::Option* needed) {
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

void add_gate(CLI::App& command, Options& options) {
  add_claims(command, options);
  CLI::Option* baseline = add_file(command, "--baseline", options.baseline,
                                   "Fail only on what is worse than this file expects", "Gate");
  command
      .add_flag("--update-baseline", options.update_baseline,
                "Make the baseline expect these results")
      ->group("Gate")
      ->needs(baseline);
  command.add_flag("--strict", options.strict, "Also fail if the baseline is out of date")
      ->group("Gate")
      ->needs(baseline);
  command
      .add_option("--require", options.required,
                  "Unsupported is a failure for this op, glob or condition; may be repeated")
      ->type_name("PATTERN")
      ->group("Gate")
      ->allow_extra_args(false);
}

void add_results(CLI::App& command, Options& options) {
  command.add_flag("-v,--verbose", options.verbose, "Show every case")->group("Output");
  add_file(command, "--json", options.json, "Write the results here", "Output");
}

void add_reports(CLI::App& command, Options& options) {
  add_file(command, "--junit", options.junit, "Write JUnit XML", "Output");
  add_file(command, "--html", options.html, "Write a page that needs no other file", "Output");
  add_file(command, "--markdown", options.markdown, "Write a summary for a pull request", "Output");
}

}  // namespace nnconform::cli
