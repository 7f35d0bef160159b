#include "harness/output/report_document.h"

namespace nnconform {
namespace {

void add_finding(reports::Entry& entry, const Gate::Finding& finding, const Json& summary) {
  using Shown = reports::Outcome;
  // In the order of Outcome.
  constexpr std::array kShown = {Shown::None, Shown::Expected, Shown::Changed,
                                 Shown::UnexpectedPass, Shown::Regression};
  entry.outcome = kShown[static_cast<size_t>(finding.outcome)];
  if (finding.outcome == Outcome::Pass || !finding.entry) return;
  const JsonView line = JsonView(summary).at("gate").at("entries")[*finding.entry];
  entry.expected = line.at("expects").text();
  entry.reason = line.at("reason").text();
  if (const auto link = line.find("link")) entry.link = link->text();
}

reports::Entry report_entry(const Result& result) {
  const FailureKind kind = result.verdict.failure.kind;
  reports::Entry entry{.name = result.name,
                       .status = result.verdict.status,
                       .kind = kind == FailureKind::None ? "" : to_string(kind),
                       .op = result.op,
                       .type = result.facts.type,
                       .origin = result.origin,
                       .message = result.verdict.message,
                       .log = result.verdict.log,
                       .rerun = result.rerun,
                       .flaky = result.flaky(),
                       .place = result.place,
                       .microseconds = result.microseconds};
  for (const Status attempt : result.attempts) {
    entry.attempts.append(entry.attempts.empty() ? "" : ", ").append(to_string(attempt));
  }
  return entry;
}

}  // namespace

reports::Document report_document(Json& summary, const std::vector<Result>& results,
                                  const Gate* gate) {
  // A detail may have come from a file, so it goes through the reader's checks.
  Json& detailed = summary["results"] = Json::array();
  for (const Result& result : results) {
    if (result.verdict.detail.empty()) continue;
    detailed.push_back({{"name", result.name},
                        {"status", to_string(result.verdict.status)},
                        {"detail", parse_json(result.verdict.detail)}});
  }
  reports::Document document = reports::read_document(summary);
  const std::vector<reports::Entry> checked = std::exchange(document.entries, {});
  auto next_detail = checked.begin();
  document.tally = tally_of(results);
  document.entries.reserve(results.size());
  for (size_t position = 0; position < results.size(); ++position) {
    reports::Entry& entry = document.entries.emplace_back(report_entry(results[position]));
    if (!results[position].verdict.detail.empty()) entry.detail = (next_detail++)->detail;
    if (gate != nullptr) add_finding(entry, gate->findings[position], summary);
  }
  reports::link_groups(document);
  return document;
}

}  // namespace nnconform
