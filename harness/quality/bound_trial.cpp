#include "harness/quality/bound_trial.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/core.h>

#include "harness/compare/compare.h"
#include "harness/quality/running_sums.h"
#include "harness/runner/judge.h"
#include "kernels/executor.h"
#include "kernels/hooks.h"
#include "kernels/watch.h"
#include "model/floats.h"
#include "suite/bounds/plan.h"
#include "suite/common/case_edit.h"

namespace nnconform {
namespace {

using Replies = std::vector<protocol::OutputReply>;

// Gets an output that has a bound, with its position, before it is stored.
using ChangeOutput =
    std::function<void(const Operand&, const Slot&, size_t position, std::vector<double>&)>;

bool has_bound(Compare compare) { return compare == Compare::Sum || compare == Compare::Tolerance; }

class ChangedOutputs : public KernelHooks {
 public:
  explicit ChangedOutputs(ChangeOutput change) : change_(std::move(change)) {}

  void output(const Frame& frame, int slot, int member, std::vector<double>& values) override {
    const Slot& spec = frame.table().slots[slot];
    if (!has_bound(spec.compare)) return;
    change_(*frame.operand(slot, member).operand, spec,
            frame.signature().positions[slot].first + member, values);
  }

 private:
  ChangeOutput change_;
};

class BoundTrial {
 public:
  BoundTrial(const Case& test, std::map<std::string, BoundScore>& scores)
      : test_(test), scores_(scores), plans_(plan_comparison(test)) {
    const Scope scope = scope_of(test);
    const Frame frame(scope, signature_of(test));
    const auto own = sampling_of(frame.table()).roundoff;
    roundoff_ =
        std::max<double>(unit_roundoff(frame.precision()), own != nullptr ? own(frame).value : 0);
  }

  void try_reference() { score_right("the kernel", answer({.precision = Precision::Fast})); }

  void try_driver(DriverClient& driver) {
    Answer given = ask_for_outputs(test_, driver);
    const std::string name = "the driver " + driver.start().name;
    if (given.ran()) return score_right(name, given.outputs);
    if (!is_failure(given.verdict.status)) return;
    throw std::runtime_error(fmt::format("{} gave no answer to {}: {}\n{}", name, test_.name,
                                         given.verdict.message, given.verdict.log));
  }

  void try_running_sums() {
    constexpr int64_t kMostElements = 1 << 14;
    std::vector<int> factors;
    bool is_small = true;
    const Signature signature = signature_of(test_);
    signature.for_each_operand([&](int slot, int index) {
      const Slot& spec = signature.table->slots[slot];
      const TypeInfo& type = info(test_.graph().operands[index].type);
      is_small = is_small &&
                 element_count(actual_shape(test_, index).value_or(Extents())) <= kMostElements;
      if (!spec.output && !spec.constrained && type.tensor && type.domain == Domain::Float) {
        factors.push_back(index);
      }
    });
    const OperandType result = test_.graph().operands[test_.graph().outputs.front()].type;
    if (!is_small || !is_float(result)) return;
    for (const int index : factors) {
      const auto sums = running_sums(test_, index, computed_in(test_.model, result));
      if (!sums) continue;
      score_right("a running sum", answer_of(sums->rounded));
      // Only the bound on sums promises to hold at worst. Ordinary roundings seldom reach it.
      if (std::ranges::count(signature.table->slots, Compare::Sum, &Slot::compare) > 0) {
        score_right("a running sum at its worst", answer_of(sums->at_worst, Compare::Sum));
      }
      score_wrong("a sum without its last term", answer_of(sums->without_last_term));
      return;
    }
  }

  void try_wrong_results() {
    constexpr int kSteps = 3;
    // That spoils the lower half of the digits, and two more bits.
    const double excess = 4 * std::sqrt(roundoff_);
    score_wrong(fmt::format("results {:.2g}% too large", 100 * excess),
                answer_with([&](const Operand& output, const Slot&, size_t, auto& values) {
                  for (double& value : values) value *= is_float(output.type) ? 1 + excess : 1;
                }));
    score_wrong(fmt::format("results {} steps too high", kSteps),
                answer_with([&](const Operand& output, const Slot& spec, size_t, auto& values) {
                  const double step = spec.view == View::Stored ? 1 : output.scale;
                  for (double& value : values) value += is_scaled(output.type) ? kSteps * step : 0;
                }));
  }

 private:
  Replies answer(const ExecutionOptions& options) const {
    Replies replies;
    for (Tensor& result : execute(test_.model, inputs_of(test_), options).outputs) {
      replies.push_back({std::move(result.shape), std::move(result.data)});
    }
    return replies;
  }

  Replies answer_with(ChangeOutput change) const {
    ChangedOutputs hooks(std::move(change));
    return answer({.hooks = &hooks});
  }

  Replies answer_of(const PerOutput& results, std::optional<Compare> only = std::nullopt) const {
    return answer_with([&](const Operand& output, const Slot& spec, size_t position, auto& values) {
      if (is_float(output.type) && spec.compare == only.value_or(spec.compare))
        values = results[position];
    });
  }

  // The largest error, as a share of what the case allows, or of the op set's tolerance alone.
  double largest_share(const Replies& replies, bool of_tolerance) const {
    double largest = 0;
    for (size_t position = 0; position < replies.size(); ++position) {
      const int index = test_.graph().outputs[position];
      const OperandPlan& plan = plans_[index];
      const OperandType type = test_.graph().operands[index].type;
      const std::vector<double> expected = unpack(type, test_.bindings.at(index).tensor.data);
      const std::vector<double> actual = unpack(type, replies[position].data);
      if (!has_bound(plan.compare) || plan.unordered_within || plan.counted_by ||
          actual.size() != expected.size()) {
        continue;
      }
      const std::vector<double> allowed = allowed_errors(test_, index, plan);
      for (size_t i = 0; i < expected.size(); ++i) {
        const double flat =
            plan.tolerance.absolute + plan.tolerance.relative * std::abs(expected[i]);
        const double share = std::abs(actual[i] - expected[i]) / (of_tolerance ? flat : allowed[i]);
        if (share > largest) largest = share;
      }
    }
    return largest;
  }

  void score_right(const std::string& name, const Replies& replies) {
    BoundScore& score = scores_[name];
    const double share = largest_share(replies, false);
    const std::vector<std::string> problems = compare_outputs(test_, replies).problems;
    ++score.cases;
    if (!problems.empty() && (score.failed++ == 0 || share > score.largest_share)) {
      score.surprise = test_.name;
      score.message = problems.front();
    }
    score.largest_share = std::max(score.largest_share, share);
  }

  void score_wrong(const std::string& name, const Replies& replies) {
    // No spec can make a bound tighter than its op set's tolerance.
    if (largest_share(replies, true) <= 1) return;
    BoundScore& score = scores_[name];
    score.is_right = false;
    ++score.cases;
    if (!compare_outputs(test_, replies).problems.empty()) {
      ++score.failed;
    } else if (score.surprise.empty()) {
      score.surprise = test_.name;
      score.message =
          fmt::format("its error is {:.2g} of the bound", largest_share(replies, false));
    }
  }

  const Case& test_;
  std::map<std::string, BoundScore>& scores_;
  std::vector<OperandPlan> plans_;
  double roundoff_ = 0;  // Of the coarsest type that a driver may compute in.
};

}  // namespace

BoundScores try_bounds(const OpTable& table, const Selection& selection, DriverClient* driver) {
  BoundScores scores;
  for (PlannedCase& plan : plan_computed_cases(sampling_of(table), selection.suite)) {
    const auto test = is_selected_name(selection, plan.name) ? realize(plan) : std::nullopt;
    if (!test || !passes_filters(selection, *test)) continue;
    const CaseInHand in_hand(test->name);
    BoundTrial trial(*test, scores[test->name.substr(test->name.rfind('/') + 1)]);
    trial.try_reference();
    if (driver != nullptr) trial.try_driver(*driver);
    // An exact probe counts on whole terms, and a mean has those only if it divides last.
    if (plan.recipe.style != Style::Integers) trial.try_running_sums();
    trial.try_wrong_results();
  }
  return scores;
}

}  // namespace nnconform
