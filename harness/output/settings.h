#pragma once

#include <optional>
#include <string>

#include "harness/runner/driver_client.h"

// What a command asks of its outputs.
namespace nnconform {

// Empty for one that is not wanted.
struct OutputPaths {
  std::string json;
  std::string junit;
  std::string html;
  std::string markdown;
};

struct GateSettings {
  std::string baseline;  // Empty if there is no gate.
  bool update = false;
  bool strict = false;
  bool verbose = false;
  bool driver_by_default = false;  // Nobody asked for the reference.
  bool is_built_in = false;        // The run is of a built-in suite.
  bool has_live_driver = false;    // Otherwise the results come from files.
};

// What the printed commands that show a failure again are made of.
struct Invocation {
  std::string program;
  std::string pack_arguments;  // " --ops PATH" for each op pack.
  DriverSettings driver;
};

struct ReportSettings {
  OutputPaths files;
  GateSettings gate;
  Invocation invocation;
  std::optional<std::string> reproducers;  // Their folder, if failures are shrunk.
  bool is_fuzzed = false;                  // Such results cannot be merged or resumed.
};

}  // namespace nnconform
