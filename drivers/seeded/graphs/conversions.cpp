// Casts, quantizations, clamps and neutral elements that an optimizer removes, and may not.
#include "drivers/seeded/graphs/chain.h"

namespace nnconform::graphs {
namespace {

std::function<void(Site&)> bypassing(Ops removed) {
  return [removed](Site& site) {
    if (const auto first = fusable(site, removed)) bypass(site, *first);
  };
}

// The two are taken to undo each other, so the bytes go through as they are.
std::function<void(Site&)> cancelling(Ops removed) {
  return [removed](Site& site) {
    const auto first = fusable(site, removed);
    if (first && first->operand(first->input()).type == site.operand(site.output()).type)
      site.result() = first_input(*first);
  };
}

// An operation that only moves or selects elements runs on the codes, whatever the two scales are.
void run_on_codes(Site& site) {
  auto middle = fusable(site, "MAX_POOL_2D MaxPool RESHAPE Reshape TRANSPOSE Transpose");
  if (!middle) return;
  const auto dequantize = fusable(*middle, kDequantizers);
  if (!dequantize) return;
  middle->feed(middle->input(), {dequantize->shape(dequantize->input()),
                                 pack(middle->operand(middle->input()).type,
                                      dequantize->codes(dequantize->input()))});
  middle->recompute();
  site.set_codes(site.output(), unpack(site.operand(site.input()).type, middle->result().data));
}

// The product runs on integers, with the first scale of its weights for all channels.
void quantize_product_with_one_scale(Site& site) {
  auto weights = fusable(site, "DequantizeLinear", 1);
  if (!weights || !made_by(site, "DequantizeLinear")) return;
  const Values scales = weights->reals("scale");
  if (scales.empty()) return;
  weights->set_reals("scale", Values(scales.size(), scales.front()));
  weights->recompute();
  site.feed(site.input(1), weights->result());
  site.recompute();
}

// `x + 0` or `x * 1` is replaced by x, although the constant is the larger of the two.
std::function<void(Site&)> dropping_neutral(double neutral) {
  return [neutral](Site& site) {
    if (!is_constant(site, site.input(1)) || site.shape(site.output()) == site.shape(site.input()))
      return;
    if (std::ranges::all_of(site.reals(site.input(1)), [&](double x) { return x == neutral; }))
      site.result() = first_input(site);
  };
}

}  // namespace

void add_conversion_faults(Faults& faults) {
  add(faults, "rewrite.casts_merged", kCasts, bypassing(kCasts));
  add(faults, "rewrite.clamps_merged", "RELU1 Clip", bypassing(kClamps));
  add(faults, "rewrite.clamp_into_range", kQuantizers, bypassing(kClamps));
  add(faults, "rewrite.requantizing_dropped", kQuantizers, cancelling(kDequantizers));
  add(faults, "rewrite.rounding_dropped", kDequantizers, cancelling(kQuantizers));
  add(faults, "rewrite.run_on_codes", kQuantizers, run_on_codes);
  add(faults, "rewrite.one_scale", "Conv MatMul", quantize_product_with_one_scale);
  add(faults, "rewrite.neutral_dropped", kAdds, dropping_neutral(0));
  add(faults, "rewrite.neutral_dropped", kMuls, dropping_neutral(1));
}

}  // namespace nnconform::graphs
