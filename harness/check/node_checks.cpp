#include "harness/check/node_checks.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/compare/compare.h"
#include "harness/compare/detail.h"
#include "harness/runner/case_facts.h"
#include "harness/runner/judge.h"
#include "harness/shrink/traits.h"
#include "suite/bounds/given_data.h"
#include "suite/bounds/plan.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

// Few enough that what follows a wrong node is cheap to run again.
constexpr size_t kMostNodesAtOnce = 256;

using Replies = std::vector<protocol::OutputReply>;

NodeOutcome unchecked(std::string why) {
  return {.verdict = {Status::Unsupported, "unchecked, since " + std::move(why)},
          .facts = {.optional = true}};
}

bool has_one_answer(const Case& test) {
  return std::ranges::none_of(plan_comparison(test), [](const OperandPlan& plan) {
    return plan.compare == Compare::Distribution || plan.compare == Compare::Unspecified ||
           plan.compare == Compare::Nonzero || plan.unordered_within || plan.counted_by;
  });
}

bool is_identical(const Case& test, const Replies& replies) {
  return std::ranges::equal(test.graph().outputs, replies, [&](int index, const auto& reply) {
    const Tensor& expected = test.bindings.at(index).tensor;
    return reply.shape == expected.shape && reply.data == expected.data;
  });
}

// The outputs must have the expected shapes.
double share_of_bound(const Case& test, const Replies& replies) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  double share = 0;
  for (size_t position = 0; position < replies.size(); ++position) {
    const int index = test.graph().outputs[position];
    const OperandType type = test.graph().operands[index].type;
    const std::vector<double> expected = unpack(type, test.bindings.at(index).tensor.data);
    const std::vector<double> actual = unpack(type, replies[position].data);
    const std::vector<double> allowed = allowed_errors(test, index, plans[index]);
    for (size_t i = 0; i < expected.size(); ++i) {
      const double error = std::abs(actual[i] - expected[i]);
      if (error > 0) share = std::max(share, error / allowed[i]);
    }
  }
  return share;
}

// Then the derived bound, which takes many runs of the oracle, cannot change the verdict.
bool is_within_tolerance(const Case& test, const Replies& replies) {
  const auto has_its_shape = [&](int index, const auto& reply) {
    return reply.shape == test.bindings.at(index).tensor.shape;
  };
  return std::ranges::equal(test.graph().outputs, replies, has_its_shape) &&
         share_of_bound(test, replies) <= 1;
}

class NodeChecker {
 public:
  NodeChecker(Workbench& bench, bool whole_ran, const NodeListener& listen)
      : bench_(bench),
        model_(bench.model),
        whole_ran_(whole_ran),
        listen_(listen),
        outcomes_(model_.order().size()) {}

  std::vector<NodeOutcome> run() && {
    size_t most = kMostNodesAtOnce;
    while (done_ < outcomes_.size()) {
      const Nodes nodes = next_nodes(most);
      const size_t end = done_ + nodes.size();
      const auto piece = cut(model_, nodes, bench_.traced());
      Answer answer =
          piece ? ask_for_outputs(piece->test, bench_.driver) : Answer{{Status::Unsupported}};
      if (piece && answer.ran()) {
        trace(piece->outputs, answer.outputs);
        answer = {};
        // Once a traced value has been replaced, those after it are out of date.
        for (const int node : nodes) {
          if (!judge_node(node, nodes.size() == 1)) break;
        }
      } else if (nodes.size() == 1) {
        finish(nodes.front(), piece ? stand_in(nodes.front(), piece->test, answer.verdict)
                                    : without_values(nodes.front()));
      }
      most = done_ == end ? std::min(2 * most, kMostNodesAtOnce) : (nodes.size() + 1) / 2;
    }
    return std::move(outcomes_);
  }

 private:
  Nodes next_nodes(size_t most) {
    Nodes nodes;
    int64_t bytes = 0;
    for (const int node : std::span(model_.order()).subspan(done_)) {
      bytes += model_.bytes_of(node);
      if (nodes.size() == most || (bytes > kLargestPiece && !nodes.empty())) break;
      nodes.push_back(node);
      for (const int index : model_.graph().operations[node].outputs) bench_.trace.forget(index);
    }
    return nodes;
  }

  void trace(const std::vector<int>& indices, const Replies& replies) {
    for (size_t i = 0; i < indices.size(); ++i)
      bench_.trace.put(indices[i], replies[i].shape.value(), replies[i].data);
  }

  void trace_expected(int node, const Case& test) {
    const std::vector<int> indices = model_.visible_outputs(node);
    for (size_t i = 0; i < indices.size(); ++i) {
      const Tensor& expected = test.bindings.at(test.graph().outputs[i]).tensor;
      bench_.trace.put(indices[i], expected.shape, expected.data);
    }
  }

  void finish(int node, NodeOutcome outcome) {
    listen_(node, outcome);
    outcomes_[node] = std::move(outcome);
    bench_.progress("judging nodes", ++done_, outcomes_.size());
  }

  NodeOutcome without_values(int node) const {
    const std::string& why = model_.why_unchecked(node);
    const bool is_reached =
        std::ranges::all_of(model_.graph().operations[node].inputs, [&](int index) {
          return model_.writer(index) < 0 || model_.is_hidden(index) || bench_.trace.has(index);
        });
    return unchecked(is_reached && !why.empty()
                         ? why
                         : "neither the driver nor the oracle computes what it reads");
  }

  // Gives the node's case the oracle's outputs. Returns why not, if it cannot.
  std::optional<std::string> ask_oracle(int node, Case& test) const {
    if (!model_.why_unchecked(node).empty()) return model_.why_unchecked(node);
    const Validation validation = validate(test.model);
    const auto refusal =
        validation.valid() ? expect_oracle(test) : to_string(validation.diagnostics);
    return refusal ? std::optional("the oracle refuses its inputs: " + *refusal) : std::nullopt;
  }

  // For a node that the driver does not run.
  NodeOutcome stand_in(int node, Case test, const Verdict& trouble) {
    NodeOutcome outcome{.verdict = trouble, .trouble = trouble};
    const auto refusal = ask_oracle(node, test);
    if (!refusal) {
      trace_expected(node, test);
      outcome.facts = facts_of(test);
      outcome.has_one_answer = has_one_answer(test);
    }
    if (!is_failure(trouble.status)) return outcome;
    if (whole_ran_ && trouble.failure.kind != FailureKind::Memory &&
        trouble.failure.kind != FailureKind::Declined) {
      outcome.verdict =
          unchecked("the driver runs the model, but not this node alone: " + trouble.message)
              .verdict;
    } else if (refusal) {
      outcome.verdict = unchecked(*refusal + "; " + trouble.message).verdict;
    } else {
      outcome.verdict.message = describe_operations(test).front() + "\n" + trouble.message;
      outcome.verdict.detail = failure_detail(test, {});
    }
    return outcome;
  }

  // False if it replaces what the trace holds of the node.
  bool judge_node(int node, bool ran_alone) {
    auto piece = cut(model_, {node}, bench_.traced());
    const auto refusal = piece ? ask_oracle(node, piece->test) : model_.why_unchecked(node);
    if (!piece || refusal) {
      finish(node, unchecked(refusal.value_or("")));
      return true;
    }
    Case& test = piece->test;
    Replies replies;
    for (const int index : piece->outputs) {
      Tensor value = bench_.trace.get(index).value();
      replies.push_back({std::move(value.shape), std::move(value.data)});
    }
    NodeOutcome outcome{
        .facts = facts_of(test), .share = 0.0, .ran = true, .has_one_answer = has_one_answer(test)};
    bool kept = true;
    if (!is_identical(test, replies)) {
      if (!is_within_tolerance(test, replies)) bound_outputs(test);
      Comparison comparison = compare_outputs(test, replies);
      // An engine may fuse what it also exposes, so only the node alone can be blamed.
      if (!comparison.problems.empty() && !ran_alone) {
        kept = false;
        if (Answer alone = ask_for_outputs(test, bench_.driver); alone.ran())
          replies = std::move(alone.outputs);
        trace(piece->outputs, replies);
        comparison = compare_outputs(test, replies);
      }
      if (comparison.problems.empty()) {
        outcome.share = std::min(share_of_bound(test, replies), 1.0);
      } else {
        blame(node, test, comparison, outcome);
      }
    }
    finish(node, std::move(outcome));
    return kept;
  }

  void blame(int node, const Case& test, const Comparison& comparison, NodeOutcome& outcome) {
    if (std::string why = why_open(test); !why.empty()) {
      outcome = unchecked(std::move(why));
      outcome.has_one_answer = false;
      return;
    }
    const Failure& failure = comparison.failure;
    std::string message = fmt::format("{}\n{}", describe_operations(test).front(),
                                      fmt::join(comparison.problems, "\n"));
    if (failure.size > 1)
      message += fmt::format("\nthe error is up to {:.3g} times its bound", failure.size);
    outcome.verdict = {
        Status::Fail, std::move(message), "",
        failure_detail(test, comparison.maps, {inputs_behind(test, comparison.maps)}), failure};
    outcome.share = std::max(failure.size, 1.0);
    trace_expected(node, test);
  }

  Workbench& bench_;
  const CheckedModel& model_;
  bool whole_ran_;
  const NodeListener& listen_;
  std::vector<NodeOutcome> outcomes_;
  size_t done_ = 0;
};

}  // namespace

std::vector<NodeOutcome> check_nodes(Workbench& bench, bool whole_ran, const NodeListener& listen) {
  return NodeChecker(bench, whole_ran, listen).run();
}

}  // namespace nnconform
