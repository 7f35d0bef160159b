#include "harness/baseline/gate_json.h"

#include <algorithm>

namespace nnconform {

Json gate_json(const Gate& gate, const RunRecord& record, const std::string& path) {
  const std::vector<Result>& results = record.run.results;
  Json counts = {
      {"stale", gate.stale.size()},
      {"flaky", std::count_if(results.begin(), results.end(), std::mem_fn(&Result::flaky))}};
  for (size_t outcome = 1; outcome < kOutcomeNames.size(); ++outcome) {
    counts[std::string(kOutcomeNames[outcome])] = gate.counts[outcome];
  }
  Json entries = Json::array();
  for (const Entry& entry : gate.baseline.entries) {
    const Section& section = gate.baseline.sections[entry.section];
    Json json = {
        {"line", entry.line},
        {"text", entry.text()},
        {"status", entry.allows.status_text()},
        {"expects", entry.allows.status_text() + entry.allows.terms_text()},
        {"reason", section.reason},
        {"stale", std::binary_search(gate.stale.begin(), gate.stale.end(), entries.size())}};
    if (!section.link.empty()) json["link"] = section.link;
    entries.push_back(std::move(json));
  }
  return {{"baseline", path},
          {"strict", gate.strict},
          {"passed", gate.passed()},
          {"counts", std::move(counts)},
          {"entries", std::move(entries)}};
}

void add_finding(Json& result, const Gate::Finding& finding) {
  if (finding.outcome == Outcome::Pass) return;
  result["gate"] = kOutcomeNames[static_cast<size_t>(finding.outcome)];
  if (finding.entry) result["entry"] = *finding.entry;
}

}  // namespace nnconform
