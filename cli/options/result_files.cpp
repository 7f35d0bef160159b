// The commands that read results files.
#include "cli/options/declarations.h"
#include "cli/report.h"

namespace nnconform::cli {

Command declare_merge(CLI::App& app, Options& options) {
  CLI::App& command = add_command(
      app, options, "merge", "Join shards, or runs of different operations, or gate a saved run",
      {"shard-*.json --baseline armnn.txt --json results.json",
       "conv.json pool.json --html report.html",
       "results.json --baseline armnn.txt --update-baseline"});
  command
      .add_option("FILE", options.result_files,
                  "Results of one driver: whole runs, or every shard of a run")
      ->required();
  add_gate(command, options);
  add_results(command, options);
  add_reports(command, options);
  return {&command, [&options] { return merge(options); }};
}

Command declare_report(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, "report", "Render a results file, or compare several",
                  {"results.json --junit junit.xml --markdown summary.md",
                   "before.json after.json --html comparison.html"});
  command
      .add_option("FILE", options.result_files,
                  "From --json, or the .partial journal of an interrupted run; - is standard input")
      ->required();
  command.add_flag("-v,--verbose", options.verbose, "Show every case")->group("Output");
  add_reports(command, options);
  return {&command, [&options] {
            return report({options.result_files, options.html, options.junit, options.markdown,
                           options.verbose});
          }};
}

Command declare_scoreboard(CLI::App& app, Options& options) {
  CLI::App& command =
      add_command(app, options, "scoreboard", "Compare engines by operation and type",
                  {"onnxruntime.json openvino.json mine.json --html scoreboard.html"});
  command
      .add_option("FILE", options.result_files, "From --json, of one op set; - is standard input")
      ->required();
  add_file(command, "--html", options.html, "Write a page that needs no other file", "Output");
  add_file(command, "--markdown", options.markdown, "Write the tables here, and do not print them",
           "Output");
  return {&command, [&options] {
            return report({.paths = options.result_files,
                           .html = options.html,
                           .markdown = options.markdown,
                           .scoreboard = true});
          }};
}

}  // namespace nnconform::cli
