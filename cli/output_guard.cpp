#include "cli/output_guard.h"

#include <algorithm>

#include <fmt/core.h>

#include "harness/output/output_kind.h"
#include "harness/output/report_file.h"
#include "harness/results/journal.h"
#include "harness/results/results_file.h"
#include "suite/cases/case_paths.h"

namespace nnconform::cli {
namespace {

namespace fs = std::filesystem;

struct NamedFile {
  std::string role;  // For a message.
  fs::path path;
};

struct Output {
  NamedFile file;
  OutputKind kind;
};

std::vector<NamedFile> inputs_of(const Options& options) {
  std::vector<NamedFile> inputs;
  const auto add = [&](const std::string& role, const std::string& path) {
    if (!path.empty()) inputs.push_back({role, path == "-" ? "/dev/stdin" : path});
  };
  for (const std::string& path :
       find_case_files(options.selection.paths, Purpose::ModelOnly).files) {
    for (const fs::path& file : files_read_for(path)) add("a case file to read", file.string());
  }
  for (const std::string& path : options.result_files) add("a results file to read", path);
  for (const std::string& path : options.op_packs) add("an op pack", path);
  add("the baseline", options.baseline);
  add("the claims file", options.claims.path);
  return inputs;
}

OutputKind kind_of_json_option(std::string_view command) {
  if (command == "validate") return OutputKind::Diagnostics;
  return command == "strength" ? OutputKind::Strength : OutputKind::Results;
}

std::vector<Output> outputs_of(std::string_view command, const Options& options) {
  std::vector<Output> outputs = {{{"--json", options.json}, kind_of_json_option(command)},
                                 {{"--junit", options.junit}, OutputKind::Junit},
                                 {{"--html", options.html}, OutputKind::Html},
                                 {{"--markdown", options.markdown}, OutputKind::Markdown}};
  std::erase_if(outputs, [](const Output& output) { return output.file.path.empty(); });
  const auto first_file = std::find_if(outputs.begin(), outputs.end(), [](const Output& output) {
    return !ReportFile(output.file.path).is_stream();
  });
  if (command == "run" && first_file != outputs.end()) {
    const NamedFile journal{"the journal of " + first_file->file.role,
                            journal_beside(first_file->file.path.string())};
    outputs.push_back({journal, OutputKind::Journal});
  }
  return outputs;
}

// Also through links, and for a file that is yet to be made. Never for a pipe or a device.
bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  if (!fs::exists(a, ignored)) return !fs::exists(b, ignored) && link_target(a) == link_target(b);
  return fs::is_regular_file(a, ignored) && fs::equivalent(a, b, ignored);
}

[[noreturn]] void refuse_twice_named(const NamedFile& output, const std::string& other_role) {
  throw std::runtime_error(fmt::format("{} is both {} and {}, and would be overwritten",
                                       output.path.string(), other_role, output.role));
}

void check_holds_nothing_else(const Output& output) {
  const fs::path& path = output.file.path;
  if (!fs::exists(path) || (fs::is_regular_file(path) && fs::is_empty(path)) ||
      is_output_of_kind(path, output.kind)) {
    return;
  }
  throw std::runtime_error(fmt::format(
      "{} is not {}, and would be overwritten by {}; give another path, or remove the file",
      path.string(), describe_kind(output.kind), output.file.role));
}

void check_leaves_room_for(const fs::path& folder, const NamedFile& output) {
  const fs::path below = link_target(folder).lexically_relative(link_target(output.path));
  if (!below.empty() && *below.begin() != "..") refuse_twice_named(output, "the folder of --out");
}

void check_standard_output(const std::vector<NamedFile>& inputs) {
  for (const NamedFile& input : inputs) {
    // `export cases > cases/all.jsonl` would read what it writes, without end.
    if (!fs::is_regular_file(input.path) || !is_same_file(input.path, "/dev/stdout")) continue;
    throw std::runtime_error(
        fmt::format("{} is both {} and standard output", input.path.string(), input.role));
  }
}

// `merge --json shard-*.json` takes the first shard for the output.
void check_is_no_missing_shard(const Options& options) {
  if (!is_output_of_kind(options.json, OutputKind::Results)) return;
  std::optional<Shard> shard;
  try {
    TextBudget budget;
    shard = read_results(options.json, budget).selection.shard;
  } catch (const FormatError&) {
    return;  // Those of `fuzz` are no shard.
  }
  if (shard && shard->count > std::ssize(options.result_files)) {
    refuse_twice_named({"--json", options.json}, "shard " + shard->text());
  }
}

}  // namespace

void check_outputs(std::string_view command, const Options& options) {
  const std::vector<NamedFile> inputs = inputs_of(options);
  const std::vector<Output> outputs = outputs_of(command, options);
  check_standard_output(inputs);
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    const NamedFile& file = output->file;
    for (const NamedFile& input : inputs) {
      if (is_same_file(file.path, input.path)) refuse_twice_named(file, input.role);
    }
    // A stream is added to, so several outputs can share it.
    const bool is_stream = output->kind != OutputKind::Journal && ReportFile(file.path).is_stream();
    for (auto other = outputs.begin(); other != outputs.end() && !is_stream; ++other) {
      if (other != output && is_same_file(file.path, other->file.path)) {
        refuse_twice_named(file, other->file.role);
      }
    }
    if (is_stream) continue;
    check_holds_nothing_else(*output);
    if (options.shrink || command == "fuzz") check_leaves_room_for(options.out, file);
  }
  if (command == "merge") check_is_no_missing_shard(options);
  if (options.update_baseline && options.shrink) {
    check_leaves_room_for(options.out, {"--baseline", options.baseline});
  }
}

}  // namespace nnconform::cli
