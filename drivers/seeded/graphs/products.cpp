// Wrong ways to fold a scale, a bias, a normalization or an activation into a product.
#include "drivers/seeded/graphs/chain.h"

namespace nnconform::graphs {
namespace {

// The product's result without its bias.
Tensor without_bias(Site product) {
  const std::string_view bias = bias_name(product);
  product.set_reals(bias, Values(product.reals(bias).size()));
  product.recompute();
  return product.result();
}

bool has_activation(const Site& site) {
  return site.has("activation") && site.scalar("activation") != 0;
}

bool keeps_shape(const Site& site, const WithConstant& pair) {
  return site.shape(site.output()) == site.shape(pair.made);
}

void scale_only_weights(Site& site) {
  const auto pair = with_constant(site, kProducts);
  if (!pair || !gives_floats(site) || !keeps_shape(site, *pair) || bias_name(pair->maker).empty() ||
      has_activation(pair->maker)) {
    return;
  }
  const Values biased = site.reals(pair->made);
  const Tensor plain = without_bias(pair->maker);
  const Values unbiased = unpack(site.operand(pair->made).type, plain.data);
  site.feed(pair->made, plain);
  site.recompute();
  Values result = site.reals(site.output());
  for (size_t i = 0; i < result.size(); ++i) result[i] += biased[i] - unbiased[i];
  set_result(site, std::move(result));
}

void replace_bias(Site& site) {
  const auto pair = with_constant(site, kProducts);
  if (!pair || bias_name(pair->maker).empty()) return;
  site.feed(pair->made, without_bias(pair->maker));
  site.recompute();
}

// The constant goes into the weights, and so comes before the product's own activation.
void fold_past_activation(Site& site) {
  auto pair = with_constant(site, kProducts);
  if (!pair || !gives_floats(site) || !has_activation(pair->maker)) return;
  site.set_reals("activation", pair->maker.reals("activation"));
  pair->maker.set_reals("activation", {0});
  pair->maker.recompute();
  site.feed(pair->made, pair->maker.result());
  site.recompute();
}

void fold_growing_constant(Site& site) {
  const auto pair = with_constant(site, kProducts);
  if (pair && !keeps_shape(site, *pair)) site.result() = site.tensor(site.index(pair->made));
}

// Whatever axis the constant varies along, it is read as one number for each channel.
void fold_along_channels(Site& site) {
  const auto pair = with_constant(site, kProducts);
  if (!pair || !keeps_shape(site, *pair)) return;
  Extents shape = site.shape(pair->made);
  const Values constant = site.reals(pair->constant);
  if (shape.empty() || constant.size() < 2) return;
  const int64_t axis = channel_axis(pair->maker);
  for (int64_t i = 0; i < std::ssize(shape); ++i) shape[i] = i == axis ? shape[i] : 1;
  Values channels(shape[axis]);
  for (size_t i = 0; i < channels.size(); ++i) channels[i] = constant[i % constant.size()];
  site.set_reals(pair->constant, std::move(channels), shape);
  site.recompute();
}

// `constant - product` is folded like `product - constant`.
void fold_from_either_side(Site& site) {
  const auto pair = with_constant(site, kProducts);
  if (!pair || pair->position == 0 || !gives_floats(site)) return;
  site.feed(site.input(0), site.tensor(site.index(site.input(1))));
  site.feed(site.input(1), site.tensor(site.index(site.input(0))));
  site.recompute();
}

void fold_default_epsilon(Site& site) {
  if (!site.has("epsilon") || !fusable(site, kProducts)) return;
  site.omit("epsilon");
  site.recompute();
}

// The constant becomes the Gemm's `c`, which its beta multiplies.
void fold_under_beta(Site& site) {
  const auto pair = with_constant(site, "Gemm");
  if (!pair || !pair->maker.has("beta")) return;
  Values constant = site.reals(pair->constant);
  for (double& value : constant) value *= pair->maker.scalar("beta");
  site.set_reals(pair->constant, std::move(constant));
  site.recompute();
}

// A shift before a convolution goes into its bias, and so reaches the padding too.
void fold_shift_into_padding(Site& site) {
  const auto shift = fusable(site, "ADD Add SUB Sub BatchNormalization");
  if (!shift || !is_constant(*shift, shift->input(1))) return;
  for (const char* name : {"pads", "pad_left", "pad_right", "pad_top", "pad_bottom"}) {
    if (site.has(name) && std::ranges::any_of(site.reals(name), [](double x) { return x > 0; }))
      spoil(site);
  }
}

void fuse_over_own_activation(Site& site) {
  auto product = fusable(site, kProducts);
  if (!product || !has_activation(*product)) return;
  product->set_reals("activation", {0});
  product->recompute();
  recompute_on(site, product->result());
}

// The fused activation has no place for parameters.
std::function<void(Site&)> fuse_without(const char* parameter) {
  return [parameter](Site& site) {
    if (!site.has(parameter) || !fusable(site, kProducts)) return;
    site.omit(parameter);
    site.recompute();
  };
}

// The activation after a residual sum is applied to the product alone.
void activate_before_sum(Site& site) {
  auto sum = fusable(site, kAdds);
  for (int position = 0; sum && position < 2; ++position) {
    if (!fusable(*sum, kProducts, position) || is_constant(*sum, sum->input(1 - position)))
      continue;
    Values values = sum->reals(sum->input(position));
    for (double& value : values) value = std::max(value, 0.0);
    sum->set_reals(sum->input(position), std::move(values));
    sum->recompute();
    return set_result(site, sum->reals(sum->output()));
  }
}

}  // namespace

void add_product_faults(Faults& faults) {
  add(faults, "rewrite.scale_misses_bias", kMuls, scale_only_weights);
  add(faults, "rewrite.bias_replaced", kAdds, replace_bias);
  add(faults, "rewrite.past_activation", "ADD MUL", fold_past_activation);
  add(faults, "rewrite.broadcast_grows", "ADD MUL Add Mul", fold_growing_constant);
  add(faults, "rewrite.other_axis", "ADD MUL Add Mul", fold_along_channels);
  add(faults, "rewrite.either_side", "SUB Sub DIV Div", fold_from_either_side);
  add(faults, "rewrite.epsilon", "BatchNormalization", fold_default_epsilon);
  add(faults, "rewrite.under_beta", "Add", fold_under_beta);
  add(faults, "rewrite.shift_into_padding", "CONV_2D Conv", fold_shift_into_padding);
  add(faults, "rewrite.activation_replaced", "RELU", fuse_over_own_activation);
  add(faults, "rewrite.fused_without_alpha", "LeakyRelu HardSigmoid", fuse_without("alpha"));
  add(faults, "rewrite.fused_without_maximum", "Clip", fuse_without("high"));
  add(faults, "rewrite.activation_before_sum", "RELU Relu", activate_before_sum);
}

}  // namespace nnconform::graphs
