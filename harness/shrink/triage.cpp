#include "harness/shrink/triage.h"

#include <algorithm>

#include "harness/causes/symptom.h"

namespace nnconform {
namespace {

// For each operation.
constexpr int kMostShrunkGroups = 4;
constexpr int kMostShrinks = 32;  // Most of these end in a group that exists.

bool was_declined(const Result& result) {
  return result.verdict.failure.kind == FailureKind::Required;
}

bool explains(const Group& group, const std::vector<Traits>& steps) {
  return group.shrunk && std::all_of(group.ops.begin(), group.ops.end(), [&](const auto& op) {
           return std::any_of(steps.begin(), steps.end(), [&](const Traits& step) {
             return step.result.op == op && step.meets(group.condition.selector);
           });
         });
}

}  // namespace

void Triage::add(const Result& result, Built built) {
  if (join(result, traits_of(built)) || !begin_shrinking(result, built.test)) return;
  Verdict verdict = prober_.run(built.test);
  if (!causes::fail_alike(verdict, result.verdict)) {
    return add_whole(result, built.test, "not shrunk, as it did not fail in that way again");
  }
  add_shrunk(result, {std::move(built), std::move(verdict)});
}

void Triage::add(const Result& result, const Case& test) {
  const std::vector<Traits> operations = traits_of(test);
  if (operations.empty()) {
    return add_whole(result, test, "not shrunk, as only valid models with results can be");
  }
  if (join(result, operations) || !begin_shrinking(result, test)) return;
  for (const Traits& traits : operations) {
    if (auto failing = imitate(traits, result.verdict, prober_)) {
      return add_shrunk(result, std::move(*failing));
    }
  }
  add_whole(result, test, "not shrunk, as no drawn case like it fails");
}

bool Triage::join(const Result& result, const std::vector<Traits>& traits) {
  if (was_declined(result)) return false;
  const std::string symptom = causes::symptom_of(result).key;
  const auto group = std::find_if(groups_.begin(), groups_.end(), [&](const Group& each) {
    return each.symptom == symptom && explains(each, traits);
  });
  if (group != groups_.end()) group->members.push_back(result.name);
  return group != groups_.end();
}

// Files the case as it is if there is no effort left for it.
bool Triage::begin_shrinking(const Result& result, const Case& test) {
  if (was_declined(result)) {
    add_whole(result, test, "not shrunk, as the driver declines it");
    return false;
  }
  const auto groups = std::count_if(groups_.begin(), groups_.end(), [&](const Group& group) {
    return group.shrunk && group.ops.back() == result.op;
  });
  if (prober_.out_of_time()) {
    add_whole(result, test, "not shrunk, as --shrink-time ran out");
    return false;
  }
  if (groups >= kMostShrunkGroups || ++shrinks_[result.op] > kMostShrinks) {
    add_whole(result, test, "not shrunk, as this operation has had its share of tries");
    return false;
  }
  prober_.begin_task();
  return true;
}

void Triage::add_shrunk(const Result& result, Failing failing) {
  Failing small = shrink(std::move(failing), prober_);
  if (join(result, traits_of(small.built))) return;
  Group group{.shrunk = true, .members = {result.name}, .symptom = causes::symptom_of(result).key};
  for (const Computed& step : small.built.steps) group.ops.push_back(step.test.op);
  prober_.begin_task();
  group.condition = group.ops.size() == 1
                        ? find_condition(small, prober_)
                        : Condition{.text = "fails as a graph, and no step was seen to fail alone"};
  group.variation = small.built.blueprint.variation;
  group.test = std::move(small.built.test);
  group.verdict = std::move(small.verdict);
  if (group.verdict.status != Status::Timeout) {
    Verdict explained = prober_.run(group.test, Detail::ForReport);
    if (causes::fail_alike(explained, group.verdict)) group.verdict = std::move(explained);
  }
  groups_.push_back(std::move(group));
}

void Triage::add_whole(const Result& result, const Case& test, const std::string& why) {
  std::string symptom = causes::symptom_of(result).key;
  for (Group& group : groups_) {
    if (group.condition.text == why && group.ops.front() == result.op && group.symptom == symptom) {
      return group.members.push_back(result.name);
    }
  }
  groups_.push_back({{result.op},
                     {.text = why},
                     false,
                     test,
                     result.verdict,
                     {result.name},
                     {},
                     std::move(symptom)});
}

}  // namespace nnconform
