#include "harness/check/group_trial.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/check/error_growth.h"
#include "harness/check/evaluation.h"
#include "harness/compare/compare.h"
#include "harness/compare/detail.h"
#include "model/element_blocks.h"
#include "model/floats.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/spread.h"

namespace nnconform {
namespace {

// No group with a sum in it is held to less.
constexpr double kLeastTellingError = 0x1p-17;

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

struct GroupTrial::OracleRuns {
  std::vector<int> wanted;
  ErrorGrowth growth;
  std::optional<Spread> spread;  // It has had its first noisy runs.
};

GroupTrial::~GroupTrial() = default;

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
    if (same_bytes(reply.data, traced->data)) return true;
    if (!is_float(type)) return false;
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

// The other outputs stay as the driver gave them, and so never differ.
std::optional<std::vector<Tensor>> GroupTrial::outputs_with(std::map<int, Tensor> values,
                                                            const std::vector<int>& wanted) const {
  std::vector<Tensor> outputs;
  for (size_t position = 0; position < answer_.outputs.size(); ++position) {
    const int index = piece_->outputs[position];
    const auto& [shape, data, overrun] = answer_.outputs[position];
    const bool is_wanted = std::ranges::count(wanted, index) > 0;
    if (is_wanted && !values.contains(index)) return std::nullopt;
    outputs.push_back(is_wanted ? std::move(values.at(index)) : Tensor{shape.value(), data});
  }
  return outputs;
}

std::unique_ptr<GroupTrial::OracleRuns> GroupTrial::run_oracle(Rounding rounding,
                                                               std::vector<int> wanted) const {
  const bool has_run =
      nodes_.size() == bench_.model.order().size() &&
      std::ranges::all_of(wanted, [&](int index) { return bench_.exact_outputs.contains(index); });
  std::map<int, Tensor> exact =
      has_run ? bench_.exact_outputs
              : evaluate_nodes(bench_, nodes_, wanted, nullptr, [](int, const Tensor&) {}).values;
  std::erase_if(wanted, [&](int index) { return !exact.contains(index); });
  if (wanted.empty()) return nullptr;
  std::vector<OperandType> types;
  for (const int index : piece_->outputs)
    types.push_back(bench_.model.graph().operands[index].type);
  auto runs = std::make_unique<OracleRuns>(OracleRuns{wanted, ErrorGrowth(bench_.model)});
  const auto run_with = [this, wanted, &growth = runs->growth](KernelHooks* noise) {
    const auto see = [&](int index, const Tensor& value) { growth.see(index, value); };
    return outputs_with(evaluate_nodes(bench_, nodes_, wanted, noise, see).values, wanted);
  };
  runs->spread.emplace(types, outputs_with(std::move(exact), wanted).value(), rounding, run_with);
  runs->spread->add_runs();
  return runs;
}

void GroupTrial::work_ahead() {
  const auto is_plain = [&](int node) { return bench_.model.is_plain(node); };
  if (bench_.jobs == 1 || !answer_.ran() || !std::ranges::all_of(nodes_, is_plain)) return;
  ahead_ = std::async(std::launch::async,
                      [this] { return run_oracle(Rounding::Usual, piece_->outputs); });
}

GroupTrial::Judgement GroupTrial::judge(Rounding rounding,
                                        const std::vector<NodeOutcome>& outcomes) {
  const std::vector<int> wanted = comparable_outputs(outcomes);
  const bool is_ahead = ahead_.valid() && rounding == Rounding::Usual && wanted == piece_->outputs;
  if (is_ahead) bench_.progress("adding rounding errors", 0, 0);
  const auto runs = is_ahead ? ahead_.get() : run_oracle(rounding, wanted);
  if (!runs) {
    return {{Status::Unsupported,
             "the outputs follow from a node that has no one answer, so they are not compared"}};
  }
  Case& test = piece_->test;
  Spread& spread = *runs->spread;
  for (size_t position = 0; position < piece_->outputs.size(); ++position) {
    test.bindings[test.graph().outputs[position]] = {
        spread.exact()[position], std::ranges::count(runs->wanted, piece_->outputs[position]) == 0};
  }
  Comparison comparison;
  do {
    spread.set_bounds(test);
    comparison = compare_outputs(test, answer_.outputs);
  } while (!comparison.problems.empty() && spread.is_known() && spread.add_runs());
  Judgement judgement{.magnifier = runs->growth.steepest(nodes_)};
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
