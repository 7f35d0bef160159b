#include "drivers/seeded/variants/fixed_point.h"

#include <algorithm>
#include <cmath>

#include "drivers/seeded/variants/grid.h"
#include "drivers/seeded/variants/sums.h"
#include "kernels/nnapi/fixed_point/arithmetic.h"

namespace nnconform::variants {
namespace {

// Codes, counted from the zero point.
using Steps = std::vector<int64_t>;

Values steps_of(const Site& site, std::string_view name) {
  const int32_t zero_point = site.operand(name).zero_point;
  Values codes = site.codes(name);
  for (double& code : codes) code -= zero_point;
  return codes;
}

float weight_scale(const Site& site, const SummingOp& op, size_t element) {
  if (op.weights.empty()) return 1;
  const Operand& weights = site.operand(op.weights);
  if (!weights.channel_quant) return weights.scale;
  return weights.channel_quant->scales[element % weights.channel_quant->scales.size()];
}

Steps sums(const Site& site, const SummingOp& op, Rescale rescale) {
  const float input_scale = site.operand(op.input).scale;
  const double output_scale = site.operand("output").scale;
  const Read read = [&](std::string_view name) { return steps_of(site, name); };
  Steps output;
  op.for_each_sum(site, read, [&](const Sum& sum) {
    int64_t total = 0;
    for (const auto& [left, right] : sum.products) total += static_cast<int64_t>(left * right);
    const float unit = input_scale * weight_scale(site, op, output.size());
    // A sum that an int32 accumulator cannot hold wraps around.
    output.push_back(rescale(static_cast<int32_t>(total), unit / output_scale / sum.divisor));
  });
  return output;
}

template <class Combine>
Steps broadcast(const Site& site, Combine combine) {
  const Values a = steps_of(site, "a");
  const Values b = steps_of(site, "b");
  const Extents a_shape = site.shape("a");
  const Extents b_shape = site.shape("b");
  Steps output;
  for_each_index(site.shape("output"), [&](const Extents& index) {
    output.push_back(combine(static_cast<int64_t>(a[broadcast_position(a_shape, index)]),
                             static_cast<int64_t>(b[broadcast_position(b_shape, index)])));
  });
  return output;
}

// Both inputs go to one scale, with 20 bits below its step.
Steps add(const Site& site, int sign_of_b, Rescale rescale) {
  constexpr int64_t kFine = 1 << 20;
  const double a_scale = site.operand("a").scale;
  const double b_scale = site.operand("b").scale;
  const double common = 2 * std::max(a_scale, b_scale);
  const double to_output = common / kFine / site.operand("output").scale;
  return broadcast(site, [&](int64_t a, int64_t b) {
    return rescale(
        rescale(a * kFine, a_scale / common) + rescale(sign_of_b * b * kFine, b_scale / common),
        to_output);
  });
}

Steps multiply(const Site& site, Rescale rescale) {
  const double unit = site.operand("a").scale * site.operand("b").scale;
  const double to_output = unit / site.operand("output").scale;
  return broadcast(site, [&](int64_t a, int64_t b) { return rescale(a * b, to_output); });
}

void set_steps(Site& site, const Steps& steps) {
  const double scale = site.operand("output").scale;
  Values reals(steps.begin(), steps.end());
  for (double& real : reals) real *= scale;
  set_output(site, std::move(reals));
}

}  // namespace

int64_t rescale_rounding_twice(int64_t value, double multiplier) {
  return kernels::fixed::rescale(value, multiplier);
}

int64_t rescale_half_even(int64_t value, double multiplier) {
  if (multiplier < 0x1p-32) return 0;
  int exponent = 0;
  const double fraction = std::frexp(std::min(multiplier, 0x1p29), &exponent);
  const int64_t product = value * std::llround(std::ldexp(fraction, 31));
  const int shift = 31 - exponent;
  const int64_t odd = (product >> shift) & 1;
  return (product + (int64_t{1} << (shift - 1)) - 1 + odd) >> shift;
}

void compute_fixed_point(Site& site, Rescale rescale) {
  if (!site.has("output") || !is_scaled(site.operand("output").type)) return;
  const std::string_view name = site.frame().table().name;
  if (const SummingOp* op = summing_op(site)) set_steps(site, sums(site, *op, rescale));
  if (name == "ADD") set_steps(site, add(site, 1, rescale));
  if (name == "SUB") set_steps(site, add(site, -1, rescale));
  if (name == "MUL") set_steps(site, multiply(site, rescale));
}

}  // namespace nnconform::variants
