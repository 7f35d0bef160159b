#include "drivers/seeded/variants/float_sums.h"

#include <cmath>
#include <limits>

#include "drivers/seeded/variants/grid.h"
#include "drivers/seeded/variants/normalizations.h"
#include "model/floats.h"

namespace nnconform::variants {

double to_single(double value) { return static_cast<float>(value); }

double to_half(double value) { return rounded_to(Element::Float16, value); }

double to_flushed_single(double value) {
  const double single = to_single(value);
  return std::abs(single) < std::numeric_limits<float>::min() ? std::copysign(0, single) : single;
}

double sum_reversed(std::span<const Product> products) {
  return sum_forward<to_single>(std::vector(products.rbegin(), products.rend()));
}

double sum_pairwise(std::span<const Product> products) {
  if (products.size() <= 2) return sum_forward<to_single>(products);
  const size_t half = products.size() / 2;
  return to_single(sum_pairwise(products.first(half)) + sum_pairwise(products.subspan(half)));
}

double sum_fused(std::span<const Product> products) {
  float total = 0;
  for (const auto& [left, right] : products) {
    total = std::fma(static_cast<float>(left), static_cast<float>(right), total);
  }
  return total;
}

bool needs_double(const Site& site) {
  bool found = false;
  site.frame().signature().for_each_operand([&](int, int index) {
    found =
        found || site.frame().scope().graph().operands[index].type == OperandType::TensorFloat64;
  });
  return found;
}

void compute_float_sums(Site& site, const Read& read, Summation summation) {
  const std::string_view name = site.output();
  if (!site.has(name) || !is_float(site.operand(name).type)) return;
  if (element_count(site.shape(name)) == 0 || needs_double(site)) return;
  const SummingOp* op = summing_op(site);
  if (op == nullptr) return compute_normalization(site, read, summation);
  Values output;
  op->for_each_sum(site, read, [&](const Sum& sum) {
    const double quotient = to_single(summation(sum.products) / sum.divisor);
    output.push_back(op->finish != nullptr ? to_single(op->finish(site, quotient)) : quotient);
  });
  (op->gives_image ? set_output_grid : set_output)(site, std::move(output));
}

}  // namespace nnconform::variants
