#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "harness/output/exit_status.h"
#include "harness/output/settings.h"
#include "harness/output/text.h"
#include "harness/results/run_record.h"
#include "suite/cases/case_source.h"
#include "suite/fuzz/fuzzer.h"

// Each command returns the exit status. One that cannot do its job at all throws instead.
namespace nnconform::cli {

inline constexpr int kReportFormat = 1;

struct CheckOptions {
  std::vector<std::string> inputs;
  std::map<std::string, int64_t> extents;
};

struct Options {
  std::string program;  // As it was invoked.
  std::vector<std::string> op_packs;
  Selection selection;
  DriverSettings driver;
  bool driver_by_default = false;  // For `run`: neither --driver nor the environment gave one.
  int jobs = 1;
  int retries = 0;
  bool resume = false;
  std::vector<std::string> required;
  ClaimsFile claims;  // Only its path, until the command line has been parsed.
  std::optional<std::vector<std::string>> cpu_features;  // Instead of this machine's.
  std::vector<std::string> result_files;                 // For `merge`.
  std::string baseline;
  bool update_baseline = false;
  bool strict = false;
  std::string json;
  std::string junit;
  std::string html;
  std::string markdown;
  bool verbose = false;
  std::optional<double> least_strength;  // In percent.
  std::optional<FuzzLimits> fuzz;        // For the command of that name.
  std::optional<CheckOptions> check;     // Likewise.
  bool shrink = false;
  double shrink_seconds = 300;
  std::string out = "nnconform-failures";
};

// Parses the command line, and runs its command.
int dispatch(int argc, char** argv);

int run(const Options& options);
int check(const Options& options);
int merge(const Options& options);
int fuzz(const Options& options);
int validate(const Options& options);
int list_cases(const Options& options);
int coverage(const Options& options);
int strength(const Options& options, const std::vector<std::string>& faults);
int bounds(const Options& options);
int list_faults(const Options& options);
int list_ops(const Options& options);
int list_drivers();
int export_cases(const Options& options);
int export_onnx_folders(const Options& options);

ReportSettings report_settings(const Options& options);
OutputPaths output_paths(const Options& options);

// Visits the selected cases in order, and reports those that cannot be read.
int for_each_case(const Selection& selection, const std::function<void(const Case&)>& visit,
                  bool may_be_none = false);

}  // namespace nnconform::cli
