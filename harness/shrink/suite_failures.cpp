#include "harness/shrink/suite_failures.h"

#include "harness/runner/process_results.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

std::optional<Built> rebuild(const std::vector<PlannedCase>& plans, const std::string& name) {
  const auto found = std::find_if(plans.begin(), plans.end(),
                                  [&](const PlannedCase& plan) { return plan.name == name; });
  if (found == plans.end()) return std::nullopt;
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
  std::map<std::string, std::vector<PlannedCase>> plans;  // By operation.
  std::vector<const Result*> without_recipe;
  for (const Result& result : run.results) {
    if (!is_failure(result.verdict.status) || is_about_process(result)) continue;
    if (result.path.empty() && !plans.contains(result.op)) {
      plans[result.op] =
          plan_computed_cases(sampling_of(*find_op(result.op, *suite.op_set)), suite);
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
