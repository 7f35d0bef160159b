// Spelled-out formulas that become one fused operation, with no check of some constant or operand.
#include <cmath>
#include <numbers>

#include "drivers/seeded/graphs/chain.h"

namespace nnconform::graphs {
namespace {

// Computes the operation with one value for all of its constant.
void recompute_with_constant(Site& site, std::string_view name, double value) {
  site.set_reals(name, Values(site.reals(name).size(), value));
  site.recompute();
}

// The root of a mean plus an epsilon is what a layer norm divides by.
void assume_usual_epsilon(Site& site) {
  auto sum = fusable(site, kAdds);
  const auto pair = sum ? with_constant(*sum, kMeans) : std::nullopt;
  if (!pair) return;
  recompute_with_constant(*sum, pair->constant, 1e-5);
  recompute_on(site, sum->result());
}

void assume_last_axis(Site& site) {
  const auto sum = fusable(site, kAdds);
  const auto pair = sum ? with_constant(*sum, kMeans) : std::nullopt;
  if (!pair) return;
  Extents kept = pair->maker.shape(pair->maker.input());
  if (kept.empty()) return;
  kept.back() = 1;
  if (pair->maker.shape(pair->maker.output()) != kept) spoil(site);
}

// Whatever scales the argument of Erf, it is taken for GELU's square root of two.
void assume_gelu(Site& site) {
  auto scale = fusable(site, "Div Mul");
  if (!scale || !is_constant(*scale, "b")) return;
  recompute_with_constant(*scale, "b",
                          is(*scale, "Div") ? std::numbers::sqrt2 : 1 / std::numbers::sqrt2);
  recompute_on(site, scale->result());
}

// `x * sigmoid(y)` is taken for `x * sigmoid(x)`.
void assume_swish(Site& site) {
  for (const int position : {0, 1}) {
    auto gate = fusable(site, "LOGISTIC Sigmoid", position);
    if (!gate || !gives_floats(site)) continue;
    recompute_on(*gate, site.tensor(site.index(site.input(1 - position))));
    site.feed(site.input(position), gate->result());
    site.recompute();
  }
}

// The product of scores with values, where the scores are a softmax of something.
std::optional<Site> scores_of(const Site& site) { return fusable(site, kSoftmaxes); }

void assume_scores_along_keys(Site& site) {
  auto scores = scores_of(site);
  if (!scores || !scores->has("axis")) return;
  scores->set_reals("axis", {-1});
  scores->recompute();
  recompute_on(site, scores->result());
}

void assume_usual_attention_scale(Site& site) {
  auto scores = scores_of(site);
  if (!scores) return;
  auto scale = fusable(*scores, "MUL Mul DIV Div");
  const auto pair = scale ? with_constant(*scale, kMatrixProducts) : std::nullopt;
  if (!pair) return;
  const double root = std::sqrt(pair->maker.shape(pair->maker.input()).back());
  recompute_with_constant(*scale, pair->constant, is(*scale, kDivs) ? root : 1 / root);
  recompute_on(*scores, scale->result());
  recompute_on(site, scores->result());
}

}  // namespace

void add_formula_faults(Faults& faults) {
  add(faults, "rewrite.layer_norm_epsilon", "SQRT RSQRT Sqrt", assume_usual_epsilon);
  add(faults, "rewrite.layer_norm_axis", "SQRT RSQRT Sqrt", assume_last_axis);
  add(faults, "rewrite.gelu_constant", "Erf", assume_gelu);
  add(faults, "rewrite.swish_operand", kMuls, assume_swish);
  add(faults, "rewrite.attention_axis", "BATCH_MATMUL MatMul", assume_scores_along_keys);
  add(faults, "rewrite.attention_scale", "BATCH_MATMUL MatMul", assume_usual_attention_scale);
}

}  // namespace nnconform::graphs
