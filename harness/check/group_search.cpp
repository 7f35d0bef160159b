#include "harness/check/group_search.h"

#include <algorithm>

#include "validator/registry.h"

namespace nnconform {
namespace {

// Windows overlap by half, so that any 16 adjacent nodes are in one.
constexpr size_t kWindowNodes = 32;
// Of harmless groups, after which a search gives up.
constexpr int kMostAttempts = 4;

bool makes_whole_numbers(const CheckedModel& model, int node) {
  const Operation& operation = model.graph().operations[node];
  const auto is_real = [&](int index) { return is_float(model.graph().operands[index].type); };
  const OpTable* table = find_op(model.model(), operation);
  return table != nullptr && table->discontinuous &&
         std::ranges::any_of(operation.positional(), is_real) &&
         !std::ranges::all_of(operation.outputs, is_real);
}

}  // namespace

// Leaves out ever smaller blocks, the last ones first, until each node is needed.
Nodes GroupSearch::narrow(Nodes nodes, const Test& still_fails) const {
  const auto deadline = std::chrono::steady_clock::now() + seconds_;
  const size_t at_first = nodes.size();
  for (size_t block = (nodes.size() + 1) / 2; nodes.size() > 1;) {
    const size_t before = nodes.size();
    for (size_t end = nodes.size(); end > 0; end -= std::min(end, block)) {
      if (std::chrono::steady_clock::now() >= deadline) return nodes;
      bench_.progress("narrowing down", at_first - nodes.size(), at_first);
      Nodes rest = nodes;
      rest.erase(rest.begin() + static_cast<ptrdiff_t>(end - std::min(end, block)),
                 rest.begin() + static_cast<ptrdiff_t>(end));
      if (!rest.empty() && still_fails(rest)) nodes = std::move(rest);
    }
    if (block == 1 && nodes.size() == before) break;
    block = (std::min(block, nodes.size()) + 1) / 2;
  }
  return nodes;
}

bool GroupSearch::looks_wrong(const Nodes& nodes, Sizes sizes) {
  GroupTrial trial(bench_, nodes, sizes);
  if (!trial.answer().ran() || trial.agrees_with_trace()) return false;
  // Past a quantizer, the spread would drown a fault that lies before it.
  const auto drowns = [&](int node) { return makes_whole_numbers(bench_.model, node); };
  return (nodes.size() <= kWindowNodes && std::ranges::any_of(nodes, drowns)) ||
         trial.judge(Rounding::Usual, outcomes_).verdict.status == Status::Fail;
}

// The usual errors find a suspect, and only the largest can convict it.
std::optional<FailingGroup> GroupSearch::within(Nodes nodes, Sizes sizes) {
  const auto break_up = [&](const Nodes& harmless) {
    if (std::ranges::all_of(harmless,
                            [&](int node) { return std::ranges::count(nodes, node) > 0; })) {
      std::erase(nodes, harmless.back());
    }
  };
  std::ranges::for_each(cleared_, break_up);
  const Test is_suspect = [&](const Nodes& some) {
    return !some.empty() && looks_wrong(some, sizes);
  };
  for (int attempt = 0; attempt < kMostAttempts && is_suspect(nodes); ++attempt) {
    Nodes suspect = narrow(nodes, is_suspect);
    GroupTrial trial(bench_, suspect, sizes);
    Verdict verdict =
        trial.answer().ran() ? trial.judge(Rounding::Largest, outcomes_).verdict : Verdict();
    if (verdict.status == Status::Fail)
      return FailingGroup{std::move(suspect), std::move(verdict), sizes};
    break_up(cleared_.emplace_back(std::move(suspect)));
  }
  return std::nullopt;
}

std::optional<FailingGroup> GroupSearch::among_neighbours() {
  const Nodes& order = bench_.model.order();
  const auto may_join = [&](int node) {
    const NodeOutcome& outcome = outcomes_[node];
    return outcome.has_one_answer && !outcome.is_wrong() && outcome.trouble.status == Status::Pass;
  };
  for (size_t first = 0; first < order.size();) {
    bench_.progress("judging groups of nodes", first, order.size());
    Nodes window;
    int64_t bytes = 0;
    size_t end = first;
    for (; end < order.size() && window.size() < kWindowNodes; ++end) {
      if (!may_join(order[end])) continue;
      bytes += bench_.model.bytes_of(order[end]);
      if (bytes > kLargestPiece && window.size() > 1) break;
      window.push_back(order[end]);
    }
    if (window.size() > 1) {
      if (auto found = within(std::move(window), Sizes::Fixed)) return found;
    }
    first = end == order.size() ? end : (first + end + 1) / 2;
  }
  return std::nullopt;
}

std::optional<FailingGroup> GroupSearch::in_whole(Sizes sizes) {
  return within(bench_.model.order(), sizes);
}

FailingGroup GroupSearch::behind(const Verdict& trouble, Sizes sizes) {
  const auto is_alike = [&](const Verdict& other) {
    return other.status == trouble.status && other.failure.kind == trouble.failure.kind;
  };
  for (const int node : bench_.model.order()) {
    if (is_alike(outcomes_[node].trouble)) return {{node}, outcomes_[node].trouble};
  }
  FailingGroup group{bench_.model.order(), trouble, sizes};
  const Test fails_alike = [&](const Nodes& nodes) {
    const GroupTrial trial(bench_, nodes, group.sizes);
    const bool alike = trial.was_sent() && is_alike(trial.answer().verdict);
    if (alike) group.verdict = trial.answer().verdict;
    return alike;
  };
  // A model of fixed extents is the plainer one to reproduce.
  group.sizes = Sizes::Fixed;
  if (!fails_alike(group.nodes)) group.sizes = sizes;
  group.nodes = narrow(group.nodes, fails_alike);
  return group;
}

}  // namespace nnconform
