#pragma once

#include <string>

#include "formats/json/json_view.h"
#include "harness/baseline/gate.h"
#include "harness/results/text_budget.h"

// The document of `run --json`.
namespace nnconform {

// All its keys but `results`. `gate` is null if there is no baseline.
Json summary_json(const RunRecord& record, const Gate* gate, const std::string& baseline_path);

// What stands in the place of earlier results until a run has its own.
Json unfinished_results();

// The whole text, with a line for each result.
std::string format_results(const Json& summary, const std::vector<Result>& results,
                           const Gate* gate);

// Throws FormatError, whose text starts with the path.
RunRecord read_results(const std::string& path, TextBudget& budget);

}  // namespace nnconform
