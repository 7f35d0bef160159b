#include "harness/compare/distribution.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include <fmt/core.h>

#include "harness/compare/coins.h"
#include "harness/compare/random_numbers.h"
#include "model/floats.h"
#include "validator/registry.h"
#include "validator/signature.h"

namespace nnconform {
namespace {

using Shares = std::map<double, double>;  // By class.

// How many roundings of 1 a softmax may be off by.
constexpr double kRoundingsOfASoftmax = 16;

// Empty if they are computed inside the graph.
std::vector<double> given_values(const Case& test, int index) {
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

// How often each class was drawn in each row of an output of shape [batches, draws].
std::optional<Mismatch> compare_rows(const Case& test, const ComparedOutput& output,
                                     const std::vector<double>& logits) {
  const size_t batches = output.shape().front();
  const size_t draws = output.actual.size() / batches;
  // Without the logits the expected draws stand in, and both sides have a sampling error.
  const double allowed =
      test.tolerance.distribution.value_or(sampling_gap(draws)) * (logits.empty() ? 2 : 1);
  std::optional<Mismatch> mismatch;
  const auto note = [&](double gap, std::string text) {
    const Mismatch found = wide_gap(gap, allowed, std::move(text));
    if (!mismatch) mismatch = found;
    mismatch->failure.worsen(found.failure);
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

// The rows together show what short ones cannot, such as that the likeliest class always wins.
std::optional<Mismatch> compare_all_rows(const ComparedOutput& output,
                                         std::span<const double> logits, double roundoff) {
  const size_t batches = output.shape().front();
  const size_t classes = logits.size() / batches;
  std::vector<Coin> coins;
  for (size_t batch = 0; batch < batches; ++batch) {
    const Shares wanted = probabilities(logits.subspan(batch * classes, classes));
    if (wanted.empty()) return std::nullopt;
    const auto [likeliest, share] =
        *std::ranges::max_element(wanted, {}, &Shares::value_type::second);
    for (size_t draw = 0; draw < output.actual.size() / batches; ++draw) {
      coins.push_back({output.actual[coins.size()] == likeliest, share});
    }
  }
  return compare_coins(output.shape(), std::move(coins), kRoundingsOfASoftmax * roundoff,
                       "their row's likeliest class");
}

// The operands that give an output its distribution.
class Parameters {
 public:
  Parameters(const Case& test, int output) : test_(test), signature_(writer_of(test, output)) {
    signature_.for_each_operand([&](int slot, int index) {
      if (index == output) first_ = signature_.table->slots[slot].drawn_from;
    });
  }

  std::string_view name() const { return signature_.table->slots[first_].name; }

  std::vector<double> values(int position) const {
    const auto indices = signature_.operands(first_ + position);
    return indices.empty() ? std::vector<double>() : given_values(test_, indices.front());
  }

  double number(int position, double if_absent) const {
    const std::vector<double> given = values(position);
    return given.empty() ? if_absent : given.front();
  }

  // Even a float64 may be drawn with the digits of a float32.
  double roundoff() const {
    double coarsest = unit_roundoff(Element::Float32);
    signature_.for_each_operand([&](int slot, int index) {
      const OperandType type = test_.graph().operands[index].type;
      if (is_float(type) && (slot == first_ || signature_.table->slots[slot].output)) {
        coarsest = std::max(coarsest, unit_roundoff(computed_in(test_.model, type)));
      }
    });
    return coarsest;
  }

 private:
  static Signature writer_of(const Case& test, int output) {
    const Operation& writer = *std::ranges::find_if(
        test.graph().operations,
        [&](const Operation& each) { return std::ranges::count(each.outputs, output) > 0; });
    return closest_signature(*find_op(test.model, writer), test.graph(), writer).value();
  }

  const Case& test_;
  Signature signature_;
  int first_ = kNoSlot;
};

}  // namespace

std::optional<Mismatch> compare_distribution(const Case& test, const ComparedOutput& output,
                                             int index) {
  if (output.actual.empty()) return std::nullopt;
  const Parameters from(test, index);
  if (from.name() == "mean") {
    return compare_normal(output, from.number(0, 0), from.number(1, 1), from.roundoff());
  }
  if (from.name() == "low") {
    return compare_uniform(output, from.number(0, 0), from.number(1, 1), from.roundoff());
  }
  if (from.name() == "chances") return compare_bernoulli(output, from.values(0), from.roundoff());
  const std::vector<double> logits = from.values(0);
  auto mismatch = compare_rows(test, output, logits);
  if (mismatch || logits.empty() || test.tolerance.distribution) return mismatch;
  return compare_all_rows(output, logits, from.roundoff());
}

}  // namespace nnconform
