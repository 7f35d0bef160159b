#include "harness/quality/running_sums.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "kernels/executor.h"
#include "kernels/hooks.h"
#include "model/floats.h"

namespace nnconform {
namespace {

// Each costs a run, so elements this far apart share a term. A prime keeps those of a row apart.
constexpr size_t kMostTerms = 67;

// Multiplies each element of one operand by a factor, and keeps the outputs.
class Weighted : public KernelHooks {
 public:
  Weighted(int operand, std::function<double(size_t)> factor)
      : operand_(operand), factor_(std::move(factor)) {}

  void input(const Frame& frame, int slot, int member, std::vector<double>& values) override {
    if (frame.signature().operands(slot)[member] != operand_) return;
    for (size_t i = 0; i < values.size(); ++i) values[i] *= factor_(i);
    elements = values.size();
  }

  void output(const Frame& frame, int slot, int member, std::vector<double>& values) override {
    outputs.resize(frame.signature().operation->outputs.size());
    outputs[frame.signature().positions[slot].first + member] = values;
  }

  size_t elements = 0;
  PerOutput outputs;

 private:
  int operand_;
  std::function<double(size_t)> factor_;
};

bool have_same_sizes(const PerOutput& a, const PerOutput& b) {
  return std::ranges::equal(a, b, {}, &std::vector<double>::size, &std::vector<double>::size);
}

template <class Visit>
void for_each_result(const PerOutput& outputs, Visit visit) {
  for (size_t output = 0; output < outputs.size(); ++output) {
    for (size_t i = 0; i < outputs[output].size(); ++i) visit(output, i);
  }
}

// Whether a = b, but for the rounding of float64 on numbers of about that size.
bool agree(double a, double b, double size) { return std::abs(a - b) <= 0x1p-36 * size; }

// What is rounded when a term joins a total. Adding it to zero is exact.
double rounded_sizes(double total, double term) {
  return std::abs(term) + (total != 0 ? std::abs(total + term) : 0);
}

}  // namespace

std::optional<RunningSums> running_sums(const Case& test, int operand, Element precision) {
  const std::vector<Tensor> inputs = inputs_of(test);
  size_t elements = 0;
  const auto results_with = [&](std::function<double(size_t)> factor) {
    Weighted weighted(operand, std::move(factor));
    execute(test.model, inputs, {.hooks = &weighted});
    elements = weighted.elements;
    return std::move(weighted.outputs);
  };
  const PerOutput exact = results_with([](size_t) { return 1.0; });
  const PerOutput rest = results_with([](size_t) { return 0.0; });
  const PerOutput halved = results_with([](size_t) { return -0.5; });
  if (elements < 2 || !have_same_sizes(exact, rest) || !have_same_sizes(exact, halved)) {
    return std::nullopt;
  }
  double size = 0;
  for (size_t o = 0; o < exact.size(); ++o) size += peak_of(exact[o]) + peak_of(rest[o]);
  bool is_linear = true;
  for_each_result(exact, [&](size_t o, size_t i) {
    is_linear = is_linear && agree(rest[o][i] - halved[o][i], (exact[o][i] - rest[o][i]) / 2, size);
  });
  if (!is_linear) return std::nullopt;

  RunningSums sums = {rest, exact, exact};
  const double roundoff = unit_roundoff(precision);
  PerOutput total = rest;
  bool has_two_terms = false;
  for (size_t group = 0; group < std::min(elements, kMostTerms); ++group) {
    const PerOutput alone = results_with([&](size_t i) { return i % kMostTerms == group ? 1 : 0; });
    if (!have_same_sizes(exact, alone)) return std::nullopt;
    for_each_result(exact, [&](size_t o, size_t i) {
      const double term = alone[o][i] - rest[o][i];
      if (agree(term, 0, std::abs(rest[o][i]))) return;
      if (total[o][i] != rest[o][i]) {
        has_two_terms = true;
        sums.without_last_term[o][i] = exact[o][i] - term;
      }
      sums.at_worst[o][i] += roundoff * rounded_sizes(total[o][i], term);
      total[o][i] += term;
      sums.rounded[o][i] = rounded_to(precision, sums.rounded[o][i] + rounded_to(precision, term));
    });
  }
  for_each_result(exact, [&](size_t o, size_t i) {
    is_linear = is_linear && agree(total[o][i], exact[o][i], size);
    // In float64 the terms carry the rounding of `rest`, and an overflow is no matter of bounds.
    if (precision == Element::Float64 && rest[o][i] != 0) sums.rounded[o][i] = exact[o][i];
    if (!std::isfinite(sums.rounded[o][i])) sums.rounded[o][i] = exact[o][i];
  });
  return is_linear && has_two_terms ? std::optional(std::move(sums)) : std::nullopt;
}

}  // namespace nnconform
