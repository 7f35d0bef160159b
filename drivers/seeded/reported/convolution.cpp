// Faults in convolutions and matrix products.
#include <algorithm>
#include <numeric>

#include "drivers/seeded/reported/reported.h"
#include "generated/nnapi/tables/conv_2d.h"

namespace nnconform::reported {
namespace {

namespace conv = generated::nnapi_conv_2d;

// Of the channels that start at these offsets in the input and the filter, for one output channel.
using Product = std::function<double(int64_t input, int64_t filter, int64_t channel)>;

// CONV_2D without its bias.
Values convolve(const Site& site, int64_t pad_top, int64_t pad_left, const Product& product) {
  const Extents input = site.shape("input");
  const Extents filter = site.shape("filter");
  const int64_t down = integer(site, "stride_height");
  const int64_t across = integer(site, "stride_width");
  const int64_t row_gap = conv::let_dilation_height(site.frame()).value;
  const int64_t column_gap = conv::let_dilation_width(site.frame()).value;
  return tabulate(site.shape("output"), [&](Cell out) {
    double sum = 0;
    for (int64_t i = 0; i < filter[1]; ++i) {
      for (int64_t j = 0; j < filter[2]; ++j) {
        const Cell cell{out.n, out.y * down - pad_top + i * row_gap,
                        out.x * across - pad_left + j * column_gap, 0};
        if (!cell.inside(input)) continue;
        sum += product(cell.offset(input), Cell{out.c, i, j, 0}.offset(filter), out.c);
      }
    }
    return sum;
  });
}

// SAME padding was worked out from the filter's size without its dilation.
void padding_ignores_dilation(Site& site) {
  constexpr int kSame = 1;
  if (!site.has("padding") || integer(site, "padding") != kSame) return;
  const auto leading_pad = [&](int axis, std::string_view stride) {
    const expr::Int total =
        expr::same_padding(expr::Int(site.shape("input")[axis]),
                           expr::Int(site.shape("filter")[axis]), expr::Int(integer(site, stride)));
    return total.value / 2;
  };
  const Values input = site.reals("input");
  const Values filter = site.reals("filter");
  const int64_t depth = site.shape("input").back();
  const Product dot = [&](int64_t from, int64_t tap, int64_t /*channel*/) {
    return std::inner_product(&input[from], &input[from] + depth, &filter[tap], 0.0);
  };
  add_difference(
      site, convolve(site, leading_pad(1, "stride_height"), leading_pad(2, "stride_width"), dot),
      convolve(site, conv::let_pad_top(site.frame()).value, conv::let_pad_left(site.frame()).value,
               dot));
}

// An operand's codes, shifted to the 8-bit range that starts at `lowest`.
Values codes_from(const Site& site, std::string_view name, double lowest) {
  const double shift = lowest - (site.operand(name).type == OperandType::TensorQuant8 ? 0 : -128);
  Values codes = site.codes(name);
  for (double& code : codes) code += shift;
  return codes;
}

// What a sum loses, as a real number, when x86 multiplies unsigned inputs by signed weights and
// adds each two neighbours in 16 bits.
Product pair_saturation(const Site& site, std::string_view weights_name) {
  return [input = codes_from(site, "input", 0), weights = codes_from(site, weights_name, -128),
          depth = site.shape(weights_name).back(), scale = site.operand("input").scale,
          &operand = site.operand(weights_name)](int64_t from, int64_t tap, int64_t channel) {
    double error = 0;
    for (int64_t k = 0; k + 1 < depth; k += 2) {
      const double pair =
          input[from + k] * weights[tap + k] + input[from + k + 1] * weights[tap + k + 1];
      error += std::clamp<double>(pair, INT16_MIN, INT16_MAX) - pair;
    }
    return error * scale *
           (operand.channel_quant ? operand.channel_quant->scales[channel] : operand.scale);
  };
}

// Without VNNI, pairs of 8-bit products saturated at 16 bits.
void convolution_pairs_saturate(Site& site) {
  if (!is_scaled(site.operand("input").type)) return;
  const Values errors =
      convolve(site, conv::let_pad_top(site.frame()).value, conv::let_pad_left(site.frame()).value,
               pair_saturation(site, "filter"));
  add_difference(site, errors, Values(errors.size()));
}

// The same, in a matrix product.
void product_pairs_saturate(Site& site) {
  if (!is_scaled(site.operand("input").type)) return;
  const Product error_of = pair_saturation(site, "weights");
  const Extents weights = site.shape("weights");
  const Values errors = tabulate({site.shape("output")[0], 1, 1, weights[0]}, [&](Cell out) {
    return error_of(out.n * weights[1], out.c * weights[1], out.c);
  });
  add_difference(site, errors, Values(errors.size()));
}

// The quantized kernel never applied the fused activation.
void quantized_activation_dropped(Site& site) {
  if (!is_scaled(site.operand("input").type)) return;
  site.set_reals("activation", {0});
  site.recompute();
}

}  // namespace

void add_convolution_faults(Faults& faults) {
  add(faults, "PD06", {"CONV_2D"}, padding_ignores_dilation);
  add(faults, "IG03", {"TRANSPOSE_CONV_2D"}, quantized_activation_dropped);
  add(faults, "AC03", {"CONV_2D"}, convolution_pairs_saturate);
  add(faults, "AC03", {"FULLY_CONNECTED"}, product_pairs_saturate);
  // Per-channel weights went to a kernel that reads a single scale.
  add_derived(faults, "QZ04", {"CONV_2D", "DEPTHWISE_CONV_2D"}, "first_scale.filter");
}

}  // namespace nnconform::reported
