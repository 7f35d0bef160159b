#pragma once

#include <string>
#include <vector>

#include "harness/results/driver_build.h"
#include "harness/runner/runner.h"

namespace nnconform {

// What a claims file says, without its comments.
struct ClaimsFile {
  std::string path;
  std::vector<std::string> lines;
  std::vector<size_t> numbers;  // Of each of those lines.

  bool is_given() const { return !path.empty(); }
};

// A run with all that decided its verdicts: what a results file holds.
struct RunRecord {
  std::string version;  // Of nnconform.
  DriverSettings driver;
  std::string driver_digest;  // Of its program or plug-in, if that is known.
  DriverBuild build;
  Selection selection;
  std::string suite_digest;
  int retries = 0;
  std::vector<std::string> required;    // The patterns of --require.
  std::vector<std::string> processors;  // The features of each: "x86_64 fpu sse2 ..."
  ClaimsFile claims;
  // It joins runs of several filters, which `selection.filter` only describes.
  bool is_patchwork = false;
  Run run;

  bool is_built_in() const { return selection.paths.empty(); }

  // Its position in `processors`, where it is added if it is new.
  size_t add_processor(const std::string& features);
};

// The architecture, and the flags of /proc/cpuinfo.
std::string local_processor_features();

// Empty for `exec:`, whose command may do anything. Throws std::runtime_error for no such driver.
std::string digest_of_driver(const std::string& driver);

}  // namespace nnconform
