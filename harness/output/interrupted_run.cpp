#include "harness/output/interrupted_run.h"

#include <sstream>

#include <fmt/core.h>

#include "harness/claims/requirements.h"
#include "harness/output/exit_status.h"
#include "harness/results/journal.h"
#include "harness/results/record_json.h"
#include "harness/results/results_file.h"

namespace nnconform {

std::optional<Json> results_of_journal(const std::string& text) {
  if (!is_journal_header(std::string_view(text).substr(0, text.find('\n')))) return std::nullopt;
  // The header is whole, even if its line has no end.
  std::istringstream stream(text + "\n");
  TextBudget budget;
  RunRecord record = read_journal(stream, budget).value();
  sort_in_suite_order(record.run.results);
  record.run.errors.push_back(fmt::format(
      "The run was interrupted, or is still going, so this is partial: {} case(s) have a result. "
      "Repeat its command with --resume to finish it.",
      record.run.results.size()));

  Json json = summary_json(record);
  json["partial"] = true;
  json["exit_status"] = kCannotWork;
  const auto outcomes = Requirements(record.required, record.claims).outcomes(record);
  if (!outcomes.empty()) json["claims"] = claims_json(outcomes);
  Json& results = json["results"] = Json::array();
  for (const Result& result : record.run.results) results.push_back(saved_json(result));
  return json;
}

}  // namespace nnconform
