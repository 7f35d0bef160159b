// Faults in operations that move, resize, normalize or combine whole tensors.
#include <algorithm>
#include <cfloat>
#include <cmath>

#include "drivers/seeded/reported/reported.h"

namespace nnconform::reported {
namespace {

// The target width was read as the height, and the height as the width.
void target_sizes_swapped(Site& site) {
  if (!site.has("out_width")) return;
  site.set_reals("out_width", site.reals("out_height"));
  site.set_reals("out_height", site.reals("out_width"));
  site.recompute();
}

// The permutation was applied backwards.
void inverse_permutation(Site& site) {
  if (!site.has("permutation")) return;
  const Values order = site.reals("permutation");
  Values inverse(order.size());
  for (size_t i = 0; i < order.size(); ++i) inverse[static_cast<size_t>(order[i])] = i;
  site.set_reals("permutation", std::move(inverse));
  site.recompute();
}

// Quantized padding was the byte 0 instead of the zero point.
void pads_with_raw_zero(Site& site) {
  const Operand& input = site.operand("input");
  if (!is_scaled(input.type)) return;
  Values codes = site.codes("output");
  // With no zero point among the inputs, each one in the output is padding.
  site.set_codes("input", Values(element_count(site.shape("input")), input.zero_point ^ 1));
  if (!site.recompute()) return;
  const Values marked = site.codes("output");
  for (size_t i = 0; i < codes.size(); ++i) {
    if (marked[i] == input.zero_point) codes[i] = 0;
  }
  site.set_codes("output", std::move(codes));
}

// The optional axis was accepted and never read.
void axis_ignored(Site& site) {
  if (!site.has("axis")) return;
  site.set_reals("axis", {-1});
  site.recompute();
}

// The two sampling flags were accepted and never read.
void sampling_flags_ignored(Site& site) {
  for (const char* flag : {"align_corners", "half_pixel_centers"}) {
    if (site.has(flag)) site.set_reals(flag, {0});
  }
  site.recompute();
}

// Changes each quantized result while it is still an unrounded code.
void change_codes(Site& site, const std::function<double(double)>& change) {
  const Operand& output = site.operand("output");
  if (!is_scaled(output.type)) return;
  const bool stored = site.frame().table().slots[site.slot("output")].view == View::Stored;
  const double scale = stored ? 1 : output.scale;
  const double zero = stored ? 0 : output.zero_point;
  const auto change_all = [&](Values& values) {
    for (double& value : values) value = (change(zero + value / scale) - zero) * scale;
  };
  recompute_with(site, {{"output", change_all}});
}

// An 8-bit result beyond the range wrapped around instead of saturating.
void wraps_around(Site& site) {
  const OperandType type = site.operand("output").type;
  if (info(type).bytes != 1) return;
  change_codes(site, [lowest = stored_range(type).lowest](double code) {
    return code - 256 * std::floor((std::round(code) - lowest) / 256);
  });
}

// A cast took the place of rounding.
void truncates(Site& site) {
  // The margin keeps a whole code whole, despite the error of the division that gave it.
  change_codes(site, [](double code) { return std::trunc(code + std::copysign(1e-6, code)); });
}

// It exponentiated the logits without subtracting the largest, and overflowed.
void exponential_overflows(Site& site) {
  if (!is_float(site.operand("input").type)) return;
  const Extents shape = site.shape("input");
  const int64_t rank = std::ssize(shape);
  const int64_t axis = ((site.has("axis") ? integer(site, "axis") : -1) + rank) % rank;
  const int64_t step = element_count(std::span(shape).subspan(axis + 1));
  const double beta = site.scalar("beta");
  const Values logits = site.reals("input");
  Values results = site.reals("output");
  for (int64_t i = 0; i < std::ssize(logits); ++i) {
    if (!(beta * logits[i] > std::log(FLT_MAX))) continue;
    const int64_t first = i - i / step % shape[axis] * step;
    for (int64_t k = 0; k < shape[axis]; ++k) results[first + k * step] = NAN;
  }
  site.set_reals("output", std::move(results));
}

// In the last vector of 32 float16 lanes, the mask of negative values covered only 16.
void half_a_tail_mask(Site& site) {
  if (site.operand("input").type != OperandType::TensorFloat16 ||
      element_count(site.shape("alpha")) != 1) {
    return;
  }
  const Values input = site.reals("input");
  Values results = site.reals("output");
  for (size_t i = input.size() / 32 * 32 + 16; i < input.size(); ++i) results[i] = input[i];
  site.set_reals("output", std::move(results));
}

// Where an extent of 1 met a larger one, the inferred shape took the 1.
void broadcast_collapses(Site& site) {
  const Extents a = site.shape("a");
  const Extents b = site.shape("b");
  Extents shape = site.shape("output");
  Values codes = site.codes("output");
  int64_t step = 1;
  for (size_t back = 1; back <= std::min(a.size(), b.size()); ++back) {
    int64_t& extent = shape[shape.size() - back];
    if (a[a.size() - back] != b[b.size() - back]) {
      Values slice;
      for (int64_t i = 0; i < std::ssize(codes); ++i) {
        if (i / step % extent == 0) slice.push_back(codes[i]);
      }
      codes = std::move(slice);
      extent = 1;
    }
    step *= extent;
  }
  site.set_codes("output", std::move(codes), shape);
}

}  // namespace

void add_tensor_faults(Faults& faults) {
  add(faults, "AX01", {"RESIZE_BILINEAR"}, target_sizes_swapped);
  add(faults, "AX04", {"TRANSPOSE"}, inverse_permutation);
  add(faults, "PD05", {"PAD", "SPACE_TO_BATCH_ND"}, pads_with_raw_zero);
  add(faults, "IG01", {"L2_NORMALIZATION", "LOCAL_RESPONSE_NORMALIZATION"}, axis_ignored);
  add(faults, "IG02", {"RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR"}, sampling_flags_ignored);
  add(faults, "QZ01", {"MAXIMUM", "MINIMUM", "CAST", "PRELU"}, wraps_around);
  add(faults, "QZ02", {"MAXIMUM", "MINIMUM", "AVERAGE_POOL_2D"}, truncates);
  add(faults, "AC05", {"SOFTMAX", "LOG_SOFTMAX"}, exponential_overflows);
  add(faults, "TL01", {"PRELU"}, half_a_tail_mask);
  add(faults, "TL05", {"ADD", "MUL"}, broadcast_collapses);
}

}  // namespace nnconform::reported
