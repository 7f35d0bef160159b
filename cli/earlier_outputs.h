#pragma once

#include <string>

#include "cli/commands.h"

// Keeps the files of an earlier command from being taken for those of one that did not finish.
namespace nnconform::cli {

// Makes each output that exists say that its run has not finished, and keeps a copy of results.
// Call it after `check_outputs`. Throws std::runtime_error.
void withdraw_earlier_outputs(const Options& options);

// Where that copy is, for this --json.
std::string superseded_results(const std::string& json);
// For when new results have been written.
void remove_superseded_results(const std::string& json);

}  // namespace nnconform::cli
