#include "harness/check/model_check.h"

#include <algorithm>
#include <set>
#include <thread>

#include <fmt/format.h>

#include "harness/check/reproducer.h"
#include "harness/check/whole_check.h"

namespace nnconform {
namespace {

constexpr size_t kMostReproducers = 5;
constexpr size_t kMostReasonsShown = 5;

Progress of_this_thread(const Progress& progress) {
  return [&progress, own = std::this_thread::get_id()](std::string_view task, size_t done,
                                                       size_t total) {
    if (std::this_thread::get_id() == own) progress(task, done, total);
  };
}

class ModelCheck {
 public:
  ModelCheck(CheckedModel& model, DriverClient& driver, const CheckPlan& plan)
      : model_(model),
        plan_(plan),
        bench_{model, driver, of_this_thread(plan.progress), plan.jobs} {}

  CheckFindings run() && {
    const std::vector<std::string> inputs = choose_inputs(bench_, plan_.inputs);
    std::ranges::for_each(inputs, plan_.announce_input);
    WholeCheck whole(bench_);
    outcomes_ = check_nodes(bench_, whole.ran(), [&](int node, const NodeOutcome& outcome) {
      publish_node(node, outcome);
    });
    publish_constants();
    for (const int node : unclaimed_) {
      outcomes_[node].verdict = {Status::Unsupported};
      outcomes_[node].ran = false;
    }
    WholeOutcome outcome = whole.judge(outcomes_, plan_.seconds);
    const bool is_excused = rests_on_unclaimed_node(outcome);
    if (is_excused)
      outcome = {{Status::Unsupported, "the model is unchecked, since a node is not claimed"}};
    CheckFindings findings{answer(outcome.verdict)};
    publish_whole(outcome, inputs, is_excused);
    if (plan_.wants_reproducers) findings.reproducers = reproducers(outcome);
    return findings;
  }

 private:
  // A result's name must be its own, and only ONNX promises that of a tensor's.
  std::string fresh_name(const std::string& wanted) {
    std::string name = wanted;
    for (int copy = 2; !used_names_.insert(name).second; ++copy)
      name = fmt::format("{}#{}", wanted, copy);
    return name;
  }

  // Claimed nodes that fail together are a failure, whatever else the model has.
  bool rests_on_unclaimed_node(const WholeOutcome& whole) const {
    if (!is_failure(whole.verdict.status) || !whole.group) return !unclaimed_.empty();
    return std::ranges::any_of(whole.group->nodes,
                               [&](int node) { return unclaimed_.contains(node); });
  }

  void count_and_publish(Result result) {
    tally_.add(result.verdict.status);
    if (result.verdict.status == Status::Unsupported) {
      const std::string& message = result.verdict.message;
      ++reasons_[result.facts.optional ? message.substr(0, message.find('\n'))
                                       : "not run by the driver (" + result.op + ")"];
    }
    plan_.publish(std::move(result));
  }

  void publish_node(int node, const NodeOutcome& outcome) {
    if (model_.names().operations[node].inserted && !is_failure(outcome.verdict.status)) return;
    const Operation& operation = model_.graph().operations[node];
    Result result{.name = fresh_name(model_.node_name(node)),
                  .op = operation.op,
                  .verdict = outcome.verdict,
                  .facts = outcome.facts};
    if (!result.waived()) steps_.push_back({result.op, result.facts});
    if (result.waived() || plan_.is_claimed(result)) {
      result.place.share = outcome.share;
    } else {
      unclaimed_.insert(node);
      result.verdict = {Status::Unsupported, "unchecked, since it is not claimed"};
      result.facts.optional = true;
    }
    for (const int index : operation.inputs) {
      const auto feeder = result_names_.find(model_.writer(index));
      if (feeder != result_names_.end() &&
          std::ranges::count(result.place.after, feeder->second) == 0) {
        result.place.after.push_back(feeder->second);
      }
    }
    result_names_[node] = result.name;
    count_and_publish(std::move(result));
  }

  // The driver gets these nodes as data, so what reads them shows whether they are right.
  void publish_constants() {
    for (int index = 0; model_.graph().has_operand(index); ++index) {
      const OperandName& named = model_.names().operands[index];
      if (named.folded_op.empty()) continue;
      Result result{.name = fresh_name(named.name), .op = named.folded_op};
      if (std::ranges::none_of(outcomes_, &NodeOutcome::ran)) {
        result.verdict = {Status::Unsupported,
                          "unchecked, since it is a constant, and no other node was judged"};
        result.facts.optional = true;
      }
      count_and_publish(std::move(result));
    }
  }

  void publish_whole(const WholeOutcome& outcome, const std::vector<std::string>& inputs,
                     bool is_excused) {
    Result result{.name = kWholeModel, .verdict = outcome.verdict, .steps = steps_};
    result.facts.optional = is_excused;
    for (const std::string& line : inputs) result.verdict.message += "\ninput " + line;
    for (const int node : outcome.group ? outcome.group->nodes : Nodes()) {
      if (result_names_.contains(node)) result.place.nodes.push_back(result_names_.at(node));
    }
    plan_.publish(std::move(result));
  }

  std::vector<std::string> answer(const Verdict& whole) const {
    const size_t right = tally_[Status::Pass];
    std::string first =
        right == tally_.total()
            ? fmt::format("all {} nodes are within rounding", right)
            : fmt::format("{} of {} nodes are within rounding", right, tally_.total());
    if (right == 1 && tally_.total() == 1) first = "the one node is within rounding";
    if (tally_.failures() > 0) first += fmt::format(", and {} failed", tally_.failures());
    if (is_failure(whole.status))
      first += tally_.failures() > 0 ? "; so did the model" : ", but the model failed";
    else
      first += "; " + whole.message;
    std::vector<std::string> lines = {std::move(first)};
    for (const auto& [reason, count] : reasons_) {
      if (lines.size() > kMostReasonsShown) {
        lines.emplace_back("--verbose names every node that was not judged");
        break;
      }
      lines.push_back(fmt::format("{} node(s) {}", count, reason));
    }
    return lines;
  }

  // One for the first failing node of each operation, and one for a group.
  std::vector<Group> reproducers(const WholeOutcome& whole) {
    std::vector<Group> groups;
    const auto add = [&](const FailingGroup& failing, const std::string& result_name) {
      if (auto group = make_reproducer(bench_, failing, plan_.seconds)) {
        group->members = {result_name};
        group->condition.text = "cut from the model, with the driver's own values";
        groups.push_back(std::move(*group));
      }
    };
    for (const int node : model_.order()) {
      const Verdict& verdict = outcomes_[node].verdict;
      if (!is_failure(verdict.status)) continue;
      const auto alike = std::ranges::find_if(groups, [&](const Group& group) {
        return group.ops.back() == model_.graph().operations[node].op &&
               group.verdict.status == verdict.status;
      });
      if (alike != groups.end()) {
        alike->members.push_back(result_names_.at(node));
      } else if (groups.size() < kMostReproducers) {
        add({{node}, verdict}, result_names_.at(node));
      }
    }
    if (is_failure(whole.verdict.status) && whole.group &&
        (whole.group->nodes.size() > 1 ||
         !is_failure(outcomes_[whole.group->nodes.front()].verdict.status))) {
      add(*whole.group, kWholeModel);
    }
    return groups;
  }

  const CheckedModel& model_;
  const CheckPlan& plan_;
  Workbench bench_;
  std::vector<NodeOutcome> outcomes_;
  std::set<std::string> used_names_ = {kWholeModel};
  std::map<int, std::string> result_names_;  // By node.
  std::vector<StepFacts> steps_;
  std::set<int> unclaimed_;
  Tally tally_;
  std::map<std::string, size_t> reasons_;  // For which nodes were not judged.
};

}  // namespace

CheckFindings check_model(CheckedModel& model, DriverClient& driver, const CheckPlan& plan) {
  return ModelCheck(model, driver, plan).run();
}

}  // namespace nnconform
