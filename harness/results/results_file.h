#pragma once

#include <functional>
#include <string>

#include "formats/json/json_view.h"
#include "harness/results/run_record.h"
#include "harness/results/text_budget.h"

// The document of `run --json`.
namespace nnconform {

// All its keys but `results`.
Json summary_json(const RunRecord& record);

// What stands in the place of earlier results until a run has its own.
Json unfinished_results();

// The whole text, with a line for each result, to which `annotate` may add keys by its position.
std::string format_results(const Json& summary, const std::vector<Result>& results,
                           const std::function<void(Json&, size_t)>& annotate);

// Throws FormatError, whose text starts with the path.
RunRecord read_results(const std::string& path, TextBudget& budget);

}  // namespace nnconform
