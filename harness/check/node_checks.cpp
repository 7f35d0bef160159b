#include "harness/check/node_checks.h"

#include <algorithm>
#include <atomic>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/check/node_verdict.h"
#include "harness/compare/compare.h"
#include "harness/compare/detail.h"
#include "harness/runner/case_facts.h"
#include "harness/runner/judge.h"
#include "harness/shrink/traits.h"
#include "suite/bounds/given_data.h"
#include "suite/common/parallel.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

// Few enough that what follows a wrong node is cheap to run again.
constexpr size_t kMostNodesAtOnce = 256;

NodeOutcome unchecked(std::string why) {
  return {.verdict = {Status::Unsupported, "unchecked, since " + std::move(why)},
          .facts = {.optional = true}};
}

// A node that has been compared with the oracle, on the traced values.
struct Examined {
  NodeOutcome outcome;
  std::optional<Piece> suspect;  // Its case, with the bounds, if its outputs are past them.
};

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
      bench_.progress("judging nodes", done_ + 1, outcomes_.size());
      const auto piece = cut(model_, nodes, bench_.traced());
      Answer answer =
          piece ? ask_for_outputs(piece->test, bench_.driver) : Answer{{Status::Unsupported}};
      if (piece && answer.ran()) {
        trace(piece->outputs, answer.outputs);
        answer = {};
        judge_nodes(nodes);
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
    ++done_;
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

  Replies traced_replies(const Piece& piece) const {
    Replies replies;
    for (const int index : piece.outputs) {
      Tensor value = bench_.trace.get(index).value();
      replies.push_back({std::move(value.shape), std::move(value.data)});
    }
    return replies;
  }

  // It changes nothing and leaves the driver alone, so any thread may call it.
  Examined examine(int node) const {
    auto piece = cut(model_, {node}, bench_.traced());
    const auto refusal = piece ? ask_oracle(node, piece->test) : model_.why_unchecked(node);
    if (!piece || refusal) return {unchecked(refusal.value_or(""))};
    Case& test = piece->test;
    NodeOutcome outcome{
        .facts = facts_of(test), .ran = true, .has_one_answer = has_one_answer(test)};
    outcome.share = share_if_right(test, traced_replies(*piece));
    if (outcome.share) return {std::move(outcome)};
    return {std::move(outcome), std::move(piece)};
  }

  // Stops at the first suspect. Its traced value is replaced, so those after it are out of date.
  void judge_nodes(const Nodes& nodes) {
    std::vector<Examined> examined(nodes.size());
    std::atomic<size_t> some_suspect = nodes.size();
    in_parallel(nodes.size(), bench_.jobs, [&](size_t i) {
      if (i > some_suspect) return;
      bench_.progress("judging nodes", done_ + i + 1, outcomes_.size());
      examined[i] = examine(nodes[i]);
      if (examined[i].suspect) some_suspect = i;
    });
    for (size_t i = 0; i < nodes.size(); ++i) {
      auto& [outcome, suspect] = examined[i];
      if (suspect) settle(nodes[i], *suspect, nodes.size() == 1, outcome);
      finish(nodes[i], std::move(outcome));
      if (suspect) break;
    }
  }

  void settle(int node, const Piece& suspect, bool ran_alone, NodeOutcome& outcome) {
    Replies replies = traced_replies(suspect);
    // An engine may fuse what it also exposes, so only the node alone can be blamed.
    if (!ran_alone) {
      if (Answer alone = ask_for_outputs(suspect.test, bench_.driver); alone.ran())
        replies = std::move(alone.outputs);
      trace(suspect.outputs, replies);
    }
    const Comparison comparison = compare_outputs(suspect.test, replies);
    if (comparison.problems.empty()) {
      outcome.share = std::min(share_of_bound(suspect.test, replies), 1.0);
    } else {
      blame(node, suspect.test, comparison, outcome);
    }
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
