#include "harness/shrink/suite_failures.h"

#include "harness/runner/process_results.h"
#include "suite/cases/graph_plan.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

struct Plans {
  std::vector<PlannedCase> computed;
  std::vector<PlannedGraph> graphs;
};

std::optional<Built> rebuild(const Plans& plans, const std::string& name) {
  const auto graph = std::ranges::find(plans.graphs, name, &PlannedGraph::name);
  if (graph != plans.graphs.end()) return realize(*graph);
  const auto found = std::ranges::find(plans.computed, name, &PlannedCase::name);
  if (found == plans.computed.end()) return std::nullopt;
  PlannedCase plan = *found;
  auto built = realize(plan) ? build({{{plan.recipe}}}) : std::nullopt;
  if (built) built->test.name = name;
  return built;
}

}  // namespace

std::optional<Batch> SuiteFailures::next() {
  auto batch = source_.next();
  if (!batch) return batch;
  batch->load = [this, load = std::move(batch->load)] {
    std::vector<Case> cases = load();
    const std::scoped_lock lock(mutex_);
    for (const Case& test : cases) running_.emplace(test.name, test);
    return cases;
  };
  return batch;
}

void SuiteFailures::finished(const Result& result) {
  observer_.finished(result);
  const std::scoped_lock lock(mutex_);
  auto entry = running_.extract(result.name);
  if (is_failure(result.verdict.status)) failed_.insert(std::move(entry));
}

void SuiteFailures::add_to(Triage& triage, const Run& run, const SuiteOptions& suite) const {
  std::map<std::string, Plans> plans;  // By operation.
  std::vector<const Result*> without_recipe;
  for (const Result& result : run.results) {
    if (!is_failure(result.verdict.status) || is_about_process(result)) continue;
    if (result.path.empty() && !plans.contains(result.op)) {
      const OpTable& table = *find_op(result.op, *suite.op_set);
      plans[result.op] = {plan_computed_cases(sampling_of(table), suite),
                          plan_graphs(table, suite)};
    }
    if (auto built = rebuild(plans[result.op], result.name)) {
      triage.add(result, std::move(*built));
    } else {
      without_recipe.push_back(&result);
    }
  }
  // Last, when most of them can join a group.
  for (const Result* result : without_recipe) triage.add(*result, failed_.at(result->name));
}

}  // namespace nnconform
