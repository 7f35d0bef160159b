#pragma once

#include <functional>
#include <initializer_list>

#include <CLI/CLI.hpp>

#include "cli/commands.h"

// The command line. This folder compiles as one unit, the only one of the program with CLI11.
namespace nnconform::cli {

struct Command {
  const CLI::App* app;
  std::function<int()> run;
};

// Each declares a command, whose options are stored in `options`. dispatch.cpp lists them.
Command declare_run(CLI::App& app, Options& options);
Command declare_check(CLI::App& app, Options& options);
Command declare_merge(CLI::App& app, Options& options);
Command declare_report(CLI::App& app, Options& options);
Command declare_scoreboard(CLI::App& app, Options& options);
Command declare_fuzz(CLI::App& app, Options& options);
Command declare_validate(CLI::App& app, Options& options);
Command declare_list(CLI::App& app, Options& options);
Command declare_export(CLI::App& app, Options& options);
Command declare_import(CLI::App& app, Options& options);
Command declare_strength(CLI::App& app, Options& options);
Command declare_coverage(CLI::App& app, Options& options);
Command declare_bounds(CLI::App& app, Options& options);
Command declare_describe(CLI::App& app, Options& options);
Command declare_completion(CLI::App& app, Options& options);

// Prints what the last of these words could become.
int complete(const CLI::App& app, std::vector<std::string> words);

// With --ops, which every command takes. An example is what follows the command's name.
CLI::App& add_command(CLI::App& app, Options& options, const std::string& name,
                      const std::string& description, std::initializer_list<const char*> examples);

CLI::Option* add_file(CLI::App& command, const std::string& name, std::string& path,
                      const std::string& description, const std::string& group);

// Options that several commands share.
void add_op_set(CLI::App& command, Selection& selection);
void add_precision(CLI::App& command, Selection& selection);
void add_op_filter(CLI::App& command, Selection& selection);
// Returns PATH.
CLI::Option* add_selection(CLI::App& command, Selection& selection);
void add_variations(CLI::App& command, Selection& selection);
void add_shard(CLI::App& command, Selection& selection);
void add_claims(CLI::App& command, Options& options);
void add_jobs(CLI::App& command, Options& options);
void add_shrinking(CLI::App& command, Options& options, CLI::Option* needed = nullptr);
void add_gate(CLI::App& command, Options& options);
// --json and --verbose.
void add_results(CLI::App& command, Options& options);
// --junit, --html and --markdown.
void add_reports(CLI::App& command, Options& options);

}  // namespace nnconform::cli
