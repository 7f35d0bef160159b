#include "harness/compare/distribution.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include <fmt/core.h>

namespace nnconform {
namespace {

using Shares = std::map<double, double>;  // By class.

// How often a right driver fails each check on each class.
constexpr double kFalseAlarmRate = 1e-9;

// From Hoeffding's inequality.
double default_gap(size_t draws) {
  return std::sqrt(std::log(2 / kFalseAlarmRate) / 2 / static_cast<double>(draws));
}

// Empty if the logits are computed inside the graph.
std::vector<double> logits_of(const Case& test, int index) {
  const Operand& operand = test.graph().operands[index];
  const auto bound = test.bindings.find(index);
  return unpack(operand.type,
                bound != test.bindings.end() ? bound->second.tensor.data : operand.data);
}

Shares frequencies(std::span<const Wide> draws) {
  Shares shares;
  for (const Wide drawn : draws)
    shares[static_cast<double>(drawn)] += 1.0 / static_cast<double>(draws.size());
  return shares;
}

Shares probabilities(std::span<const double> logits) {
  double largest = -HUGE_VAL;
  for (const double logit : logits)
    largest = std::isfinite(logit) ? std::max(largest, logit) : largest;
  Shares shares;
  double total = 0;
  for (size_t i = 0; i < logits.size(); ++i) {
    if (std::isfinite(logits[i]))
      total += shares[static_cast<double>(i)] = std::exp(logits[i] - largest);
  }
  for (auto& [drawn, share] : shares) share /= total;
  return shares;
}

}  // namespace

std::optional<Mismatch> compare_distribution(const Case& test, const ComparedOutput& output) {
  if (output.actual.empty()) return std::nullopt;
  const size_t batches = output.shape().front();
  const size_t draws = output.actual.size() / batches;
  const std::vector<double> logits = logits_of(test, output.plan->drawn_from.value());
  // Without the logits the expected draws stand in, and both sides have a sampling error.
  const double allowed =
      test.tolerance.distribution.value_or(default_gap(draws)) * (logits.empty() ? 2 : 1);
  std::optional<Mismatch> mismatch;
  const auto note = [&](double gap, std::string text) {
    const double size = std::max(gap / std::max(allowed, kFalseAlarmRate), 1.0);
    if (!mismatch) mismatch = Mismatch{std::move(text)};
    mismatch->failure.worsen({FailureKind::Values, size});
  };
  for (size_t batch = 0; batch < batches; ++batch) {
    const auto row = [&](const auto& values) {
      return std::span(values).subspan(batch * (values.size() / batches), values.size() / batches);
    };
    Shares found = frequencies(row(output.actual));
    const Shares wanted =
        logits.empty() ? frequencies(row(output.expected)) : probabilities(row(logits));
    for (const auto& [drawn, share] : found) {
      const double probability = wanted.contains(drawn) ? wanted.at(drawn) : 0;
      if (!logits.empty() && probability * static_cast<double>(draws) < kFalseAlarmRate) {
        // No gap between frequencies is wider than 1.
        note(1, fmt::format("batch {} holds class {}, which cannot be drawn", batch, drawn));
      }
    }
    for (const auto& [drawn, probability] : wanted) {
      if (const double gap = std::abs(found[drawn] - probability); gap > allowed) {
        note(
            gap,
            fmt::format(
                "in batch {}, class {} has frequency {:.4f}, expected {:.4f}, allowed error {:.3g}",
                batch, drawn, found[drawn], probability, allowed));
      }
    }
  }
  return mismatch;
}

}  // namespace nnconform
