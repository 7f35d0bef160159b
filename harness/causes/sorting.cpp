#include "harness/causes/sorting.h"

#include <algorithm>
#include <array>
#include <deque>
#include <set>

#include <fmt/core.h>

#include "harness/runner/case_facts.h"

namespace nnconform::causes {
namespace {

// Two operations may well have different faults in one type, or above one size.
constexpr size_t kOpsForCommonTest = 3;
constexpr double kBitsOfFlag = 5;
constexpr size_t kOpsForSharedTest = 2;
constexpr size_t kOpsForBrokenDriver = 5;
// A test explains an operation's failures if it says this much of what their own rule says.
constexpr double kShareOfOwnSaving = 0.5;
constexpr double kConvincingBits = 8;
constexpr double kConvincingShare = 0.25;
constexpr double kAlwaysShare = 0.6;
constexpr size_t kFailuresForEachStray = 20;
constexpr size_t kMostGraphRules = 200;
constexpr size_t kFewestGraphsForRule = 3;

// A part of one operation's failures.
struct Fault {
  std::string op;
  Rule rule;
  ResultList members;
  const Rows* passed;
  std::optional<size_t> cluster;
};

class Sorter {
 public:
  explicit Sorter(Census& census) : census_(census), columns_(census.columns()) {}

  std::vector<Cluster> sort(const ResultList& failures) && {
    // Wrong values and a wrong shape are one cause only if they come under one condition.
    std::map<std::pair<std::string, FailureKind>, ResultList> alone;
    ResultList graphs;
    for (const size_t each : failures) {
      (census_.is_graph(each) ? graphs : alone[{census_[each].op, kind_of(each)}]).push_back(each);
    }
    for (const auto& [key, failed] : alone) add_faults(key.first, failed);
    join_by_shared_tests();
    join_if_nothing_works();
    for (Fault& fault : faults_) {
      if (!fault.cluster && main_fault_beside(fault) == nullptr) join({&fault});
    }
    for (Fault& fault : faults_) {
      if (fault.cluster) continue;
      fault.cluster = main_fault_beside(fault)->cluster;
      std::ranges::copy(fault.members, std::back_inserter(clusters_[*fault.cluster].carried));
    }
    std::erase_if(graphs, [&](size_t graph) { return join_by_steps(graph); });
    if (!graphs.empty()) sort_graphs(std::move(graphs));
    return std::move(clusters_);
  }

 private:
  FailureKind kind_of(size_t failure) const {
    const FailureKind kind = census_[failure].verdict.failure.kind;
    return kind == FailureKind::Bias || kind == FailureKind::NotFinite ? FailureKind::Values : kind;
  }

  void add_faults(const std::string& op, const ResultList& failed) {
    const auto is_invalid = [&](size_t each) { return census_[each].facts.type == "invalid"; };
    const bool has_invalid = std::ranges::any_of(failed, is_invalid);
    ResultList passed = census_.judged(op);
    std::erase_if(passed, [&](size_t each) {
      return !census_.passed(each) || census_.is_graph(each) || (is_invalid(each) && !has_invalid);
    });
    const Rows& passed_rows = passed_.emplace_back(census_.rows(passed));
    for (Part& part : split(columns_, census_.rows(failed), passed_rows)) {
      for (size_t& member : part.members) member = failed[member];
      faults_by_op_[op].push_back(faults_.size());
      faults_.push_back({op, std::move(part.rule), std::move(part.members), &passed_rows});
    }
  }

  void join(const std::vector<Fault*>& faults) {
    ResultList& core = clusters_.emplace_back().core;
    for (Fault* fault : faults) {
      fault->cluster = clusters_.size() - 1;
      core.insert(core.end(), fault->members.begin(), fault->members.end());
    }
  }

  bool explains(const Test& test, const Fault& fault) {
    if (!fault.rule.tests.empty() && fault.rule.tests.front() == test) return true;
    const auto holds = [&](size_t member) { return test.holds(census_.row(member)); };
    if (!std::ranges::all_of(fault.members, holds)) return false;
    const size_t passed =
        std::ranges::count_if(*fault.passed, [&](const Row* row) { return test.holds(*row); });
    const Rule alone{.failed = fault.members.size(), .passed = passed};
    const double saving =
        bits_to_tell(alone.failed, fault.passed->size()) - bits_to_tell(alone.failed, passed);
    return saving > 1 && saving >= kShareOfOwnSaving * fault.rule.saving &&
           (saving >= kConvincingBits || alone.failing_share() >= kConvincingShare);
  }

  // Each part's own tests, and those that it has too few failures to pay for alone.
  std::vector<Test> candidate_tests() {
    std::vector<Test> tests;
    const auto add = [&](const Test& test) {
      const bool is_positive = test.relation != Test::Relation::Absent;
      if (is_positive && std::ranges::count(tests, test) == 0) tests.push_back(test);
    };
    for (const Fault& fault : faults_) {
      std::ranges::for_each(fault.rule.tests, add);
      for (const auto& [column, value] : census_.row(fault.members.front())) {
        const std::array bins = {Bin{value, 1, 0}};
        const Test first = columns_.tests_for(column, bins).front();
        if (columns_.is_plain(first)) add(first);
      }
    }
    return tests;
  }

  void join_by_shared_tests() {
    if (faults_.size() < kOpsForSharedTest) return;
    std::vector<std::pair<Test, std::vector<Fault*>>> shared;
    for (const Test& test : candidate_tests()) {
      std::vector<Fault*>& explained = shared.emplace_back(test, std::vector<Fault*>()).second;
      for (Fault& fault : faults_) {
        if (explains(test, fault)) explained.push_back(&fault);
      }
    }
    const auto merit = [&](const auto& each) {
      const Columns::Kind kind = columns_.kind(each.first);
      const bool is_common = kind == Columns::Kind::Type ||
                             (kind == Columns::Kind::Number && each.first.bits > kBitsOfFlag);
      // Among a handful of cases, two faults of one operation share a test by chance.
      const bool is_convincing = std::ranges::any_of(
          each.second, [](const Fault* fault) { return fault->rule.saving >= kConvincingBits; });
      std::set<std::pair<std::string_view, FailureKind>> places;
      for (const Fault* fault : each.second) {
        places.emplace(fault->op, is_common || !is_convincing ? FailureKind::None
                                                              : kind_of(fault->members.front()));
      }
      const size_t least = is_common ? kOpsForCommonTest : kOpsForSharedTest;
      return std::pair(places.size() < least ? 0 : each.second.size(), -each.first.bits);
    };
    while (!shared.empty()) {
      const auto best = std::ranges::max_element(shared, {}, merit);
      if (merit(*best).first == 0) break;
      join(best->second);
      shared_tests_.emplace_back(best->first, clusters_.size() - 1);
      for (auto& [test, faults] : shared) {
        std::erase_if(faults, [](const Fault* fault) { return fault->cluster.has_value(); });
      }
    }
  }

  void join_if_nothing_works() {
    std::vector<Fault*> broken;
    for (Fault& fault : faults_) {
      const Rule all{.failed = fault.members.size(), .passed = fault.passed->size()};
      if (!fault.cluster && all.failing_share() >= kAlwaysShare) broken.push_back(&fault);
    }
    if (broken.size() >= kOpsForBrokenDriver && 2 * broken.size() > census_.judged_ops())
      join(broken);
  }

  const Fault* largest_fault_of(const std::string& op) const {
    const auto found = faults_by_op_.find(op);
    if (found == faults_by_op_.end()) return nullptr;
    const auto size = [&](size_t fault) { return faults_[fault].members.size(); };
    return &faults_[*std::ranges::max_element(found->second, {}, size)];
  }

  // A few stray failures beside many like them are cases whose options do not tell all, such as
  // those with a second model.
  const Fault* main_fault_beside(const Fault& fault) const {
    const Fault* const main = largest_fault_of(fault.op);
    const bool is_stray = fault.rule.tests.empty() &&
                          fault.members.size() * kFailuresForEachStray <= main->members.size() &&
                          kind_of(fault.members.front()) == kind_of(main->members.front());
    return is_stray ? main : nullptr;
  }

  // Of the faults that such an operation would show, the one that shows most often.
  const Fault* fault_for(const std::string& op, const Row& row) const {
    const auto found = faults_by_op_.find(op);
    if (found == faults_by_op_.end()) return nullptr;
    const Fault* best = nullptr;
    for (const size_t position : found->second) {
      const Fault& fault = faults_[position];
      const double share = fault.rule.failing_share();
      if (share >= kConvincingShare && fault.rule.holds(row) &&
          (best == nullptr || share > best->rule.failing_share())) {
        best = &fault;
      }
    }
    return best;
  }

  bool join_by_steps(size_t graph) {
    const Result& result = census_[graph];
    if (const Fault* own = fault_for(result.op, census_.row(graph))) {
      clusters_[*own->cluster].core.push_back(graph);
      return true;
    }
    for (const auto& [op, facts, nested] : result.steps) {
      if (const Fault* inner = fault_for(op, columns_.row_of(result.name, facts))) {
        clusters_[*inner->cluster].carried.push_back(graph);
        return true;
      }
    }
    return false;
  }

  // With each of the graph's operations as one that it is `with`, whichever it is filed under.
  Row graph_row(size_t graph) {
    const Result& result = census_[graph];
    CaseFacts facts{.type = result.facts.type,
                    .options = fmt::format("{}{}=1", kWithOption, result.op)};
    for (const auto& [name, value] : options_in(result.facts)) {
      if (name.starts_with(kWithOption)) facts.options += fmt::format(" {}=1", name);
    }
    // Of its name, only the variation.
    return columns_.row_of(result.name.substr(std::min(result.name.rfind('/'), result.name.size())),
                           facts);
  }

  std::optional<size_t> largest_cluster_of(const std::string& op) const {
    const Fault* const fault = largest_fault_of(op);
    return fault == nullptr ? std::nullopt : fault->cluster;
  }

  // The cluster of which a rule for graphs says the same, if there is one.
  std::optional<size_t> cluster_like(const Rule& rule) const {
    std::vector<std::string> ops;
    for (const Test& test : rule.tests) {
      const auto shared = std::ranges::find(shared_tests_, test, &std::pair<Test, size_t>::first);
      if (shared != shared_tests_.end()) return shared->second;
      if (columns_.kind(test) == Columns::Kind::With) ops.emplace_back(columns_.other_op(test));
    }
    return ops.size() == 1 ? largest_cluster_of(ops.front()) : std::nullopt;
  }

  // For graphs in which no operation is known to fail alone.
  void sort_graphs(ResultList graphs) {
    std::map<size_t, Row> rows;
    Rows passed;
    for (size_t each = 0; each < census_.size(); ++each) {
      if (census_.passed(each) && census_.is_graph(each))
        passed.push_back(&(rows[each] = graph_row(each)));
    }
    for (const size_t graph : graphs) rows[graph] = graph_row(graph);
    for (size_t round = 0; round < kMostGraphRules && !graphs.empty(); ++round) {
      Rows failed;
      for (const size_t graph : graphs) failed.push_back(&rows[graph]);
      Rule rule = strongest_rule(columns_, failed, passed);
      if (rule.tests.empty() || rule.failed < kFewestGraphsForRule) break;
      // Its other tests only tell where the fault of these operations shows most often.
      const auto is_other = [&](const Test& test) {
        return columns_.kind(test) != Columns::Kind::With;
      };
      if (!std::ranges::all_of(rule.tests, is_other)) std::erase_if(rule.tests, is_other);
      const auto taken = std::stable_partition(
          graphs.begin(), graphs.end(), [&](size_t graph) { return !rule.holds(rows[graph]); });
      const auto like = cluster_like(rule);
      ResultList& list = like ? clusters_[*like].carried : clusters_.emplace_back().core;
      list.insert(list.end(), taken, graphs.end());
      graphs.erase(taken, graphs.end());
    }
    std::map<std::string, ResultList> by_op;
    for (const size_t graph : graphs) by_op[census_[graph].op].push_back(graph);
    for (const auto& [op, rest] : by_op) {
      const auto like = largest_cluster_of(op);
      ResultList& list = like ? clusters_[*like].carried : clusters_.emplace_back().core;
      list.insert(list.end(), rest.begin(), rest.end());
    }
  }

  Census& census_;
  Columns& columns_;
  std::deque<Rows> passed_;  // Of each operation.
  std::vector<Fault> faults_;
  std::map<std::string, std::vector<size_t>> faults_by_op_;
  std::vector<std::pair<Test, size_t>> shared_tests_;  // With the cluster that each made.
  std::vector<Cluster> clusters_;
};

}  // namespace

std::vector<Cluster> sort_by_conditions(Census& census, const ResultList& failures) {
  return Sorter(census).sort(failures);
}

}  // namespace nnconform::causes
