#include "harness/causes/causes.h"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "harness/causes/sorting.h"
#include "harness/causes/symptom.h"
#include "harness/runner/case_facts.h"

namespace nnconform::causes {
namespace {

// An engine that enforces more rules than this too laxly has one fault: it validates little.
constexpr size_t kMostUnenforcedRules = 4;
constexpr size_t kOpsWorthLeavingOut = 3;
constexpr int kFewestWordingsOfEmpty = 3;

// A graph fails with the words of the operation in it that the engine cannot handle.
Cluster cluster_of_words(const Census& census, const ResultList& failures) {
  Cluster cluster;
  for (const size_t each : failures) {
    (census.is_graph(each) ? cluster.carried : cluster.core).push_back(each);
  }
  if (cluster.core.empty()) std::swap(cluster.core, cluster.carried);
  return cluster;
}

bool has_empty_tensor(const Result& result) {
  return result.facts.options.find(fmt::format(" {}=1", kEmptyOption)) != std::string::npos;
}

// An engine that was not made for empty tensors trips over them in many places, each with its
// words.
void join_those_of_empty_tensors(const Census& census, std::vector<Cluster>& clusters) {
  for (const Status status : {Status::Fail, Status::Crash}) {
    const auto is_other = [&](const Cluster& cluster) {
      return std::ranges::any_of(cluster.core, [&](size_t each) {
        return census[each].verdict.status != status || !has_empty_tensor(census[each]);
      });
    };
    const auto first = std::stable_partition(clusters.begin(), clusters.end(), is_other);
    if (clusters.end() - first < kFewestWordingsOfEmpty) continue;
    for (auto other = first + 1; other != clusters.end(); ++other) {
      std::ranges::copy(other->core, std::back_inserter(first->core));
      std::ranges::copy(other->carried, std::back_inserter(first->carried));
    }
    clusters.erase(first + 1, clusters.end());
  }
}

// `check` has a result for each whole model, which fails because its nodes do.
bool follows_from_node(const Result& whole, const Result& node) {
  return whole.op.empty() && !whole.path.empty() && node.path == whole.path && !node.op.empty() &&
         node.origin == whole.origin;
}

void add_results_without_op(const Census& census, const ResultList& failures,
                            std::vector<Cluster>& clusters) {
  std::map<std::string, ResultList> by_symptom;
  for (const size_t each : failures) {
    const auto explains = [&](const Cluster& cluster) {
      return std::ranges::any_of(
          cluster.core, [&](size_t node) { return follows_from_node(census[each], census[node]); });
    };
    const auto cluster = census[each].origin == census[each].path
                             ? std::ranges::find_if(clusters, explains)
                             : clusters.end();
    (cluster != clusters.end() ? cluster->carried : by_symptom[symptom_of(census[each]).key])
        .push_back(each);
  }
  for (auto& [symptom, alike] : by_symptom) clusters.push_back({std::move(alike)});
}

std::vector<Cluster> clusters_of(Census& census) {
  std::map<std::string, ResultList> named;
  std::map<std::string, ResultList> unnamed;
  std::map<std::string, ResultList> accepted;
  ResultList without_op;
  for (size_t each = 0; each < census.size(); ++each) {
    const Result& result = census[each];
    if (!is_failure(result.verdict.status) || census.standing(each) == Standing::Expected) continue;
    const auto [key, names_cause] = symptom_of(result);
    const bool is_accepted = result.verdict.failure.kind == FailureKind::Accepted;
    auto& by_symptom = is_accepted ? accepted : names_cause ? named : unnamed;
    (result.op.empty() ? without_op : by_symptom[key]).push_back(each);
  }
  std::vector<Cluster> clusters;
  for (const auto& [symptom, failures] : accepted) {
    if (clusters.empty() || accepted.size() <= kMostUnenforcedRules) clusters.emplace_back();
    std::ranges::copy(failures, std::back_inserter(clusters.back().core));
  }
  for (const auto& [symptom, failures] : named)
    clusters.push_back(cluster_of_words(census, failures));
  join_those_of_empty_tensors(census, clusters);
  for (const auto& [symptom, failures] : unnamed) {
    std::ranges::move(sort_by_conditions(census, failures), std::back_inserter(clusters));
  }
  add_results_without_op(census, without_op, clusters);
  return clusters;
}

// An empty tensor would make a reader suspect that, whatever the cause.
size_t smallest_of(const Census& census, const ResultList& cases) {
  return *std::ranges::min_element(cases, {}, [&](size_t each) {
    const Result& result = census[each];
    return std::tuple(census.is_graph(each), has_empty_tensor(result),
                      result.elements.value_or(INT64_MAX), result.name.size(), each);
  });
}

// Without its list of operations, if the condition holds for the same results then.
void leave_out_ops(const Census& census, Selector& condition, const ResultList& matches) {
  if (condition.terms.size() < 2 || condition.terms.front().values.size() < kOpsWorthLeavingOut)
    return;
  const Selector general{{condition.terms.begin() + 1, condition.terms.end()}};
  for (size_t each = 0; each < census.size(); ++each) {
    const bool is_judged = census[each].verdict.status != Status::Unsupported;
    if (is_judged && !std::ranges::binary_search(matches, each) &&
        general.matches(census[each], census.record())) {
      return;
    }
  }
  condition = general;
}

Cause cause_of(Census& census, Cluster cluster) {
  std::ranges::sort(cluster.core);
  Cause cause{cluster.core, census.ops_of(cluster.core), smallest_of(census, cluster.core)};
  std::erase(cause.ops, "");
  std::ranges::copy(cluster.carried, std::back_inserter(cause.members));
  std::ranges::sort(cause.members);
  // Any term of one case would fit it.
  if (cluster.core.size() == 1) return cause;
  auto condition =
      census.condition_of(cluster.core, [&](size_t each) { return census.passed(each); });
  if (!condition) return cause;
  const ResultList matches = census.matching(*condition);
  if (!std::ranges::includes(matches, cluster.core)) return cause;
  for (const size_t each : matches) {
    if (census.passed(each)) ++cause.passed;
    if (std::ranges::binary_search(cause.members, each)) ++cause.failed;
  }
  leave_out_ops(census, *condition, matches);
  cause.condition = std::move(*condition);
  return cause;
}

}  // namespace

std::vector<Cause> find_causes(Census& census) {
  std::vector<Cause> causes;
  for (Cluster& cluster : clusters_of(census))
    causes.push_back(cause_of(census, std::move(cluster)));
  std::ranges::sort(causes, [](const Cause& a, const Cause& b) {
    return std::pair(b.members.size(), a.members.front()) <
           std::pair(a.members.size(), b.members.front());
  });
  return causes;
}

std::string condition_text(const Cause& cause) {
  if (cause.condition.terms.empty()) {
    return cause.members.size() == 1 ? "one case is too few to tell a condition"
                                     : "no condition was found";
  }
  std::string text =
      cause.passed == 0
          ? fmt::format("fails with {} ({} such cases fail, and none passes)",
                        cause.condition.text(), cause.failed)
          : fmt::format("fails at times with {} ({} of {} such cases fail)", cause.condition.text(),
                        cause.failed, cause.failed + cause.passed);
  if (const size_t others = cause.members.size() - cause.failed; others > 0) {
    text += fmt::format(", and in {} other case(s) that seem to share the cause", others);
  }
  return text;
}

}  // namespace nnconform::causes
