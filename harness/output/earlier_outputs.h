#pragma once

#include <string>

#include "harness/output/settings.h"

// Keeps the files of an earlier command from being taken for those of one that did not finish.
namespace nnconform {

// Makes each output that exists say that its run has not finished, and keeps a copy of results.
// The paths must be known to name no input. Throws std::runtime_error.
void withdraw_earlier_outputs(const OutputPaths& files);

// Where that copy is, for this --json.
std::string superseded_results(const std::string& json);
// For when new results have been written.
void remove_superseded_results(const std::string& json);

}  // namespace nnconform
