#include "suite/cases/graph_plan.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "model/format_error.h"
#include "suite/common/letter_case.h"
#include "suite/common/random.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using Ops = std::vector<const OpTable*>;

Ops ops_for(const Pattern& pattern, int number, const OpTable& subject, const Ops& earlier) {
  const PatternStep& step = pattern.steps[number];
  if (number == pattern.subject) return {&subject};
  if (step.same_op_as) return {earlier[*step.same_op_as]};
  Ops ops;
  for (const std::string_view name : step.ops) {
    ops.push_back(find_op(name, *pattern.op_set));
    if (ops.back() != nullptr) continue;
    throw FormatError(fmt::format("{}: there is no operation '{}'", pattern.place(), name));
  }
  return ops;
}

// Each way to choose an op for every step.
std::vector<Ops> chains_of(const Pattern& pattern, const OpTable& subject) {
  std::vector<Ops> chains(1);
  for (int number = 0; number < std::ssize(pattern.steps); ++number) {
    for (const Ops& start : std::exchange(chains, {})) {
      for (const OpTable* op : ops_for(pattern, number, subject, start)) {
        chains.emplace_back(start).push_back(op);
      }
    }
  }
  return chains;
}

bool is_read(const Pattern& pattern, int number) {
  return std::ranges::any_of(pattern.steps, [&](const PatternStep& step) {
    return std::ranges::any_of(step.operands, [&](const PatternOperand& operand) {
      return operand.from && operand.from->step == number && operand.from->operand.empty();
    });
  });
}

bool has_weights(const Pattern& pattern) {
  return std::ranges::any_of(pattern.steps, [](const PatternStep& step) {
    return std::ranges::any_of(step.operands, [](const PatternOperand& operand) {
      return operand.constant == true && operand.values.empty() && operand.choice.empty();
    });
  });
}

class ChainPlanner {
 public:
  ChainPlanner(const Pattern& pattern, Ops ops, const SuiteOptions& options,
               std::vector<PlannedGraph>& plans)
      : pattern_(pattern), ops_(std::move(ops)), options_(options), plans_(plans) {
    label_ = pattern.name;
    for (int number = 0; number < std::ssize(ops_); ++number) {
      if (number != pattern.subject && pattern.steps[number].ops.size() > 1)
        label_ += "," + lower_case(ops_[number]->name);
    }
  }

  // `leads`: no earlier chain of the pattern has this subject.
  void plan(bool leads) {
    const PatternType& first = pattern_.types.front();
    const std::string variant(pattern_.variant);
    for (const PatternType& type : pattern_.types) {
      const bool is_first = &type == &first;
      if (!pattern_.is_for_any_op()) add(variant.empty() ? "plain" : variant, type, {}, is_first);
      for (int draw = 1; draw <= (is_first ? pattern_.draws : std::min(pattern_.draws, 1));
           ++draw) {
        add(fmt::format("{}{}drawn{}", variant, variant.empty() ? "" : ",", draw), type,
            {.twist = Twist::Drawn}, is_first && draw == 1 && pattern_.is_for_any_op());
      }
    }
    if (!variant.empty() || pattern_.is_for_any_op()) return;
    for (int number = 0; number < std::ssize(ops_); ++number) {
      if (is_read(pattern_, number)) add_near_misses(number, leads);
    }
    if (!leads) return;
    if (has_weights(pattern_)) add("fed", first, {.twist = Twist::Fed}, true);
    add("plain", first, {.variation = "second_run"}, false);
    add("plain", first, {.variation = "unknown_extents"}, false);
  }

 private:
  void add_near_misses(int number, bool leads) {
    const auto add_twist = [&](Twist twist, std::string_view word, const PatternType& type) {
      add(fmt::format("{}={}", word, pattern_.steps[number].name), type,
          {.twist = twist, .twisted_step = number}, leads && &type == pattern_.types.data());
    };
    add_twist(Twist::Exposed, "output", pattern_.types.front());
    add_twist(Twist::ReadAfter, "read_after", pattern_.types.front());
    if (!leads) return;
    // Engines have other rewrites for each type, but seldom other guards.
    const PatternType& last = pattern_.types.back();
    if (pattern_.types.size() > 1) add_twist(Twist::Exposed, "output", last);
    if (ops_.size() <= kLongestChainReadBefore) add_twist(Twist::ReadBefore, "read_before", last);
  }

  // The pattern's versions take turns. One that lacks an op gives way to the first that has all.
  std::optional<int> version_for(const std::string& key) const {
    if (pattern_.versions.empty()) return 0;
    const size_t turn = Random(0, key).next() % pattern_.versions.size();
    int version = options_.version != 0 ? options_.version : pattern_.versions[turn];
    for (const OpTable* op : ops_) {
      if (options_.version == 0 && op->domain.empty())
        version = std::max(version, op->versions.front());
    }
    const auto has_version = [&](const OpTable* op) {
      return !op->domain.empty() || op->version_at(version);
    };
    return std::ranges::all_of(ops_, has_version) ? std::optional(version) : std::nullopt;
  }

  void add(const std::string& variant, const PatternType& type, PlannedGraph plan, bool essential) {
    const OpTable& subject = *ops_[pattern_.subject];
    const std::string tail = fmt::format("graph/{}/{}/{}", label_, variant, type.name);
    const auto version = version_for(lower_case(subject.name) + tail);
    if (!version) return;
    const int own_version = subject.domain.empty() ? *version : subject.versions.back();
    plan.name = fmt::format("{}/{}", case_prefix(subject, own_version), tail);
    plan.seed = Random(options_.seed, plan.name).next();
    if (!plan.variation.empty()) plan.name += fmt::format("/{}", plan.variation);
    if (plan.variation.empty()) plan.variation = pattern_.variation;
    plan.pattern = &pattern_;
    plan.ops = ops_;
    plan.type = &type;
    plan.version = *version;
    plan.float32_as = options_.precision;
    plan.essential = essential;
    plans_.push_back(std::move(plan));
  }

  static constexpr size_t kLongestChainReadBefore = 4;

  const Pattern& pattern_;
  Ops ops_;
  const SuiteOptions& options_;
  std::vector<PlannedGraph>& plans_;
  std::string label_;
};

}  // namespace

std::vector<PlannedGraph> plan_graphs(const OpTable& table, const SuiteOptions& options) {
  std::vector<PlannedGraph> plans;
  if (sampling_of(table).draws.empty()) return plans;
  for (const Pattern& pattern : all_patterns()) {
    const auto& subjects = pattern.steps[pattern.subject].ops;
    if (pattern.op_set != table.op_set ||
        !(pattern.is_for_any_op() || std::ranges::count(subjects, table.name) > 0)) {
      continue;
    }
    bool leads = true;
    for (Ops& ops : chains_of(pattern, table)) {
      ChainPlanner(pattern, std::move(ops), options, plans).plan(std::exchange(leads, false));
    }
  }
  return plans;
}

}  // namespace nnconform
