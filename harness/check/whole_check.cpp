#include "harness/check/whole_check.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "suite/bounds/stored_bounds.h"

namespace nnconform {
namespace {

// Sending a model holds several copies of its weights.
constexpr int64_t kMostWeightsSent = int64_t{1} << 30;
constexpr size_t kMostNodesNamed = 12;

std::string effect_text(const GroupTrial::Judgement& whole) {
  if (whole.verdict.status == Status::Unsupported) return "";
  const FailureKind kind = whole.verdict.failure.kind;
  if (kind == FailureKind::Shape) return "the model's outputs have wrong shapes";
  if (kind == FailureKind::NotFinite) return "the model's outputs are not finite";
  return fmt::format(
      "the model's outputs, which reach {:.3g}, are off by up to {:.3g}; rounding explains {:.3g}",
      whole.peak, whole.error, whole.allowed);
}

}  // namespace

WholeCheck::WholeCheck(Workbench& bench) : bench_(bench) {
  int64_t weights = 0;
  for (const Graph& graph : bench.model.model().graphs) {
    for (const Operand& operand : graph.operands) weights += std::ssize(operand.data);
  }
  if (weights > kMostWeightsSent) return;
  bench.progress("running the whole model", 0, 0);
  const Verdict open = trial_.emplace(bench, bench.model.order(), sizes_).answer().verdict;
  const bool has_open_extents = !std::ranges::all_of(bench.model.graph().inputs, [&](int index) {
    return fully_known(bench.model.declared_shape(index));
  });
  // Many engines compile only for known extents.
  if (has_open_extents &&
      (open.status == Status::Unsupported || open.failure.kind == FailureKind::Refused)) {
    sizes_ = Sizes::Fixed;
    trial_.emplace(bench, bench.model.order(), sizes_);
  }
  trial_->work_ahead();
}

WholeOutcome WholeCheck::judge(const std::vector<NodeOutcome>& outcomes, double seconds) {
  GroupSearch search(bench_, outcomes, seconds);
  // Without a spec, the driver would be compared with itself.
  if (ran() && std::ranges::none_of(outcomes, &NodeOutcome::ran)) {
    return {{Status::Unsupported, "no node could be judged"}};
  }
  if (trial_ && trial_->answer().ran()) return judge_outputs(*trial_, outcomes, search);
  if (trial_ && is_failure(trial_->answer().verdict.status)) {
    return blamed_on(search.behind(trial_->answer().verdict, sizes_), "");
  }
  if (auto group = search.among_neighbours()) return blamed_on(std::move(*group), "");
  if (!trial_) {
    return {
        {Status::Unsupported, "the model has over 1 GiB of weights, so it was run in parts only"}};
  }
  const Verdict& declined = trial_->answer().verdict;
  if (!trial_->was_sent() || std::ranges::none_of(outcomes, &NodeOutcome::ran)) return {declined};
  return blamed_on(search.behind(declined, sizes_), "");
}

WholeOutcome WholeCheck::judge_outputs(GroupTrial& trial, const std::vector<NodeOutcome>& outcomes,
                                       GroupSearch& search) {
  // In this order, the work ahead has the most time.
  std::optional<FailingGroup> neighbours = search.among_neighbours();
  GroupTrial::Judgement whole = trial.judge(Rounding::Usual, outcomes);
  if (neighbours) return blamed_on(std::move(*neighbours), effect_text(whole));
  const Nodes& order = bench_.model.order();
  const auto wrong =
      std::ranges::find_if(order, [&](int node) { return outcomes[node].is_wrong(); });
  if (wrong != order.end()) {
    WholeOutcome outcome{whole.verdict};
    if (whole.verdict.status != Status::Unsupported) outcome.verdict.message = effect_text(whole);
    if (whole.verdict.status == Status::Fail) outcome.group = {{*wrong}, outcomes[*wrong].verdict};
    return outcome;
  }
  if (whole.verdict.status == Status::Fail) {
    if (auto group = search.in_whole(sizes_))
      return blamed_on(std::move(*group), effect_text(whole));
    whole = trial.judge(Rounding::Largest, outcomes);
  }
  if (whole.verdict.status == Status::Fail)
    return blamed_on({order, whole.verdict, sizes_}, effect_text(whole));
  if (whole.verdict.status == Status::Pass) whole.verdict.message = rounding_text(whole);
  return {whole.verdict};
}

WholeOutcome WholeCheck::blamed_on(FailingGroup group, const std::string& effect) const {
  std::vector<std::string> names;
  for (const int node : group.nodes) names.push_back(bench_.model.node_text(node));
  if (names.size() > kMostNodesNamed) {
    names.resize(kMostNodesNamed);
    names.emplace_back("...");
  }
  Verdict verdict = group.verdict;
  const char* deed = verdict.status == Status::Unsupported ? "declines" : "fails on";
  verdict.message = fmt::format(
      "the driver {} {}:\n  {}\n{}{}{}", deed,
      group.nodes.size() == 1 ? "this node"
                              : fmt::format("these {} nodes together", group.nodes.size()),
      fmt::join(names, "\n  "), verdict.message, effect.empty() ? "" : "\n", effect);
  return {std::move(verdict), std::move(group)};
}

std::string WholeCheck::rounding_text(const GroupTrial::Judgement& judgement) const {
  if (judgement.allowed == 0) return "outputs are exact";
  std::string text =
      fmt::format("outputs may differ from exact by up to {:.2g}", judgement.allowed);
  if (judgement.magnifier >= 0)
    text += ", mostly because of node " + bench_.model.node_text(judgement.magnifier);
  text += fmt::format("\nthey reach {:.3g}, and do differ by up to {:.2g}", judgement.peak,
                      judgement.error);
  if (judgement.allowed > kLargestShareOfPeak * judgement.peak) {
    text += "; with so much room, the verdict rests on the nodes and their groups";
  }
  return text;
}

}  // namespace nnconform
