#include "harness/check/group_trial.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/check/evaluation.h"
#include "harness/compare/compare.h"
#include "harness/compare/detail.h"
#include "model/floats.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/spread.h"

namespace nnconform {
namespace {

// No group with a sum in it is held to less.
constexpr double kLeastTellingError = 0x1p-17;

// Compares two noisy runs, to see where their errors grow.
class ErrorGrowth {
 public:
  explicit ErrorGrowth(const CheckedModel& model) : model_(model) {}

  void see(int index, const Tensor& value) {
    constexpr size_t kMostElements = 1 << 16;
    const OperandType type = model_.graph().operands[index].type;
    const size_t bytes = std::min(value.data.size(), kMostElements * info(type).bytes);
    if (relative_.contains(index)) return;
    const auto [first, fresh] = first_run_.try_emplace(
        index, value.data.begin(), value.data.begin() + static_cast<ptrdiff_t>(bytes));
    if (fresh || first->second.size() != bytes) return;
    std::vector<double> changes = unpack(type, first->second);
    const std::vector<double> values = unpack(type, ByteSpan(value.data).first(bytes));
    std::ranges::transform(changes, values, changes.begin(), std::minus());
    std::erase(changes, 0.0);
    relative_[index] =
        changes.empty() ? 0 : usual_size(changes) / std::max(usual_size(values), 1e-30);
    first_run_.erase(first);
  }

  int steepest(const Nodes& nodes) const {
    int steepest = -1;
    double largest = 0;
    for (const int node : nodes) {
      const Operation& operation = model_.graph().operations[node];
      const double growth =
          largest_of(operation.outputs) / std::max(largest_of(operation.inputs), 0x1p-24);
      if (growth > largest) steepest = node;
      largest = std::max(largest, growth);
    }
    return steepest;
  }

 private:
  double largest_of(const std::vector<int>& indices) const {
    double largest = 0;
    for (const int index : indices) {
      if (relative_.contains(index)) largest = std::max(largest, relative_.at(index));
    }
    return largest;
  }

  const CheckedModel& model_;
  std::map<int, Bytes> first_run_;
  std::map<int, double> relative_;
};

void measure(const Case& test, const std::vector<protocol::OutputReply>& replies,
             GroupTrial::Judgement& judgement) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  for (size_t position = 0; position < replies.size(); ++position) {
    const int index = test.graph().outputs[position];
    const Operand& operand = test.graph().operands[index];
    const Binding& binding = test.bindings.at(index);
    if (binding.ignored || replies[position].shape != binding.tensor.shape) continue;
    const double unit = is_scaled(operand.type) ? operand.scale : 1;
    const std::vector<double> exact = unpack(operand.type, binding.tensor.data);
    std::vector<double> errors = unpack(operand.type, replies[position].data);
    std::ranges::transform(errors, exact, errors.begin(), std::minus());
    judgement.error = std::max(judgement.error, unit * peak_of(errors));
    judgement.peak = std::max(judgement.peak, unit * peak_of(exact));
    judgement.allowed =
        std::max(judgement.allowed, unit * peak_of(allowed_errors(test, index, plans[index])));
  }
}

}  // namespace

GroupTrial::GroupTrial(Workbench& bench, Nodes nodes, Sizes sizes)
    : bench_(bench),
      nodes_(std::move(nodes)),
      piece_(cut(bench.model, nodes_, bench.traced(), Exposed::Edges, sizes)),
      answer_(piece_ ? ask_for_outputs(piece_->test, bench.driver)
                     : Answer{{Status::Unsupported, "it has no output that a driver can give"}}) {}

bool GroupTrial::agrees_with_trace() const {
  if (!piece_) return true;
  return std::ranges::equal(piece_->outputs, answer_.outputs, [&](int index, const auto& reply) {
    const auto traced = bench_.trace.get(index);
    if (!traced || reply.shape != traced->shape) return false;
    const OperandType type = bench_.model.graph().operands[index].type;
    if (reply.data == traced->data || !is_float(type)) return reply.data == traced->data;
    const std::vector<double> apart = unpack(type, traced->data);
    const double relative =
        std::max(kLeastTellingError, 2 * unit_roundoff(computed_in(bench_.model.model(), type)));
    const double usual = usual_size(apart);
    return std::ranges::equal(apart, unpack(type, reply.data), [&](double a, double b) {
      return a == b || std::abs(a - b) <= relative * std::max(std::abs(a), usual);
    });
  });
}

std::vector<int> GroupTrial::comparable_outputs(const std::vector<NodeOutcome>& outcomes) const {
  std::set<int> by_chance;
  for (const int node : nodes_) {
    const Operation& operation = bench_.model.graph().operations[node];
    if (!outcomes[node].has_one_answer ||
        std::ranges::any_of(operation.inputs, [&](int i) { return by_chance.contains(i); })) {
      by_chance.insert(operation.outputs.begin(), operation.outputs.end());
    }
  }
  std::vector<int> outputs = piece_ ? piece_->outputs : std::vector<int>();
  std::erase_if(outputs, [&](int index) { return by_chance.contains(index); });
  return outputs;
}

GroupTrial::Judgement GroupTrial::judge(Rounding rounding,
                                        const std::vector<NodeOutcome>& outcomes) {
  std::vector<int> wanted = comparable_outputs(outcomes);
  Evaluation exact = evaluate_nodes(bench_, nodes_, wanted, nullptr, [](int, const Tensor&) {});
  std::erase_if(wanted, [&](int index) { return !exact.values.contains(index); });
  if (!piece_ || wanted.empty()) {
    return {{Status::Unsupported,
             "the outputs follow from a node that has no one answer, so they are not compared"}};
  }
  // The other outputs stay as the driver gave them, and so never differ.
  const auto outputs_with = [&](Evaluation evaluation) -> std::optional<std::vector<Tensor>> {
    std::vector<Tensor> outputs;
    for (size_t position = 0; position < answer_.outputs.size(); ++position) {
      const int index = piece_->outputs[position];
      const auto& [shape, data, overrun] = answer_.outputs[position];
      const bool is_wanted = std::ranges::count(wanted, index) > 0;
      if (is_wanted && !evaluation.values.contains(index)) return std::nullopt;
      outputs.push_back(is_wanted ? std::move(evaluation.values.at(index))
                                  : Tensor{shape.value(), data});
    }
    return outputs;
  };
  Case& test = piece_->test;
  std::vector<OperandType> types;
  for (const int index : test.graph().outputs) types.push_back(test.graph().operands[index].type);
  ErrorGrowth growth(bench_.model);
  Spread spread(types, outputs_with(std::move(exact)).value(), rounding, [&](KernelHooks* noise) {
    return outputs_with(
        evaluate_nodes(bench_, nodes_, wanted, noise,
                       [&](int index, const Tensor& value) { growth.see(index, value); }));
  });
  for (size_t position = 0; position < types.size(); ++position) {
    test.bindings[test.graph().outputs[position]] = {
        spread.exact()[position], std::ranges::count(wanted, piece_->outputs[position]) == 0};
  }
  Comparison comparison;
  while (spread.add_runs()) {
    spread.set_bounds(test);
    comparison = compare_outputs(test, answer_.outputs);
    if (comparison.problems.empty() || !spread.is_known()) break;
  }
  Judgement judgement{.magnifier = growth.steepest(nodes_)};
  measure(test, answer_.outputs, judgement);
  if (comparison.problems.empty()) return judgement;
  if (!spread.is_known()) {
    judgement.verdict = {Status::Unsupported,
                         "rounding can change a shape in it, so the outputs are not compared"};
  } else {
    judgement.verdict = {Status::Fail, fmt::to_string(fmt::join(comparison.problems, "\n")), "",
                         failure_detail(test, comparison.maps), comparison.failure};
  }
  return judgement;
}

}  // namespace nnconform
