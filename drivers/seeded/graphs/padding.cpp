// Wrong ways to fold a pad into what reads it.
#include <cmath>

#include "drivers/seeded/graphs/chain.h"

namespace nnconform::graphs {
namespace {

// Acts where a pad of the pixels goes into the window, and `folds` accepts that pad.
std::function<void(Site&)> fold_as(double fill, bool (*folds)(const Padding&)) {
  return [=](Site& site) {
    const auto pad = fusable(site, kPads);
    if (!pad) return;
    const Padding padding = padding_of(*pad);
    if (pads_only_pixels(padding, site) && folds(padding))
      recompute_on(site, padded(*pad, padding.before, fill));
  };
}

void fold_any_axis(Site& site) {
  const auto pad = fusable(site, kPads);
  if (!pad) return;
  const Padding padding = padding_of(*pad);
  const auto pads = [&](int64_t axis) {
    return padding.before[axis] != 0 || padding.after[axis] != 0;
  };
  if (padding.fill == 0 && (pads(0) || pads(channel_axis(site))))
    throw EngineFailure("the padding of a batch or a channel was lost");
}

// The pad's amounts replace the window's own, where they should be added.
void replace_own_padding(Site& site) {
  const auto pad = fusable(site, kPads);
  if (!pad || padding_of(*pad).fill != 0) return;
  for (const char* name : {"pads", "pad_left", "pad_right", "pad_top", "pad_bottom"}) {
    if (site.has(name)) site.set_reals(name, Values(site.reals(name).size()));
  }
  site.recompute();
}

void merge_pads_of_any_value(Site& site) {
  const auto first = fusable(site, kPads);
  if (!first) return;
  const Padding inner = padding_of(*first);
  const std::optional<double> outer = padding_of(site).fill;
  if (inner.fill && outer) recompute_on(site, padded(*first, inner.before, *outer));
}

}  // namespace

void add_padding_faults(Faults& faults) {
  add(faults, "rewrite.pad_value", "DEPTHWISE_CONV_2D Conv",
      fold_as(0, [](const Padding& padding) { return padding.fill.has_value(); }));
  add(faults, "rewrite.pad_mode", "CONV_2D Conv",
      fold_as(0, [](const Padding& padding) { return !padding.fill; }));
  add(faults, "rewrite.pad_into_maximum", "MAX_POOL_2D MaxPool",
      fold_as(-HUGE_VAL, [](const Padding& padding) { return padding.fill == 0; }));
  add(faults, "rewrite.pad_axis", "CONV_2D Conv", fold_any_axis);
  add(faults, "rewrite.pad_replaces_own", "CONV_2D Conv", replace_own_padding);
  add(faults, "rewrite.pads_merged", "PAD_V2 Pad", merge_pads_of_any_value);
}

}  // namespace nnconform::graphs
