#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "drivers/seeded/graph_driver.h"

// What a graph optimizer looks for. A rewrite acts at the last operation of its pattern, looks back
// at the others, and computes what the rewritten graph would have.
namespace nnconform::graphs {

using Values = Site::Values;
using Faults = std::vector<Fault>;

// Names of either op set, with spaces between.
using Ops = std::string_view;

inline constexpr Ops kPads = "PAD PAD_V2 MIRROR_PAD Pad";
inline constexpr Ops kConvolutions = "CONV_2D DEPTHWISE_CONV_2D Conv";
inline constexpr Ops kMatrixProducts = "FULLY_CONNECTED BATCH_MATMUL MatMul Gemm";
inline constexpr Ops kProducts =
    "CONV_2D DEPTHWISE_CONV_2D Conv FULLY_CONNECTED BATCH_MATMUL MatMul Gemm";
inline constexpr Ops kClamps = "RELU RELU1 RELU6 Relu Clip";
inline constexpr Ops kAdds = "ADD Add";
inline constexpr Ops kSubs = "SUB Sub";
inline constexpr Ops kMuls = "MUL Mul";
inline constexpr Ops kDivs = "DIV Div";
inline constexpr Ops kTransposes = "TRANSPOSE Transpose";
inline constexpr Ops kReshapes = "RESHAPE Reshape";
inline constexpr Ops kCasts = "CAST Cast";
inline constexpr Ops kConcatenations = "CONCATENATION Concat";
inline constexpr Ops kQuantizers = "QUANTIZE QuantizeLinear";
inline constexpr Ops kDequantizers = "DEQUANTIZE DequantizeLinear";
inline constexpr Ops kMeans = "MEAN ReduceMean";
inline constexpr Ops kSoftmaxes = "SOFTMAX Softmax";

std::vector<std::string> names_in(Ops ops);
bool is(const Operation& operation, Ops ops);
inline bool is(const Site& site, Ops ops) { return is(site.operation(), ops); }

// Adds a fault of several operations for each of `ops`, which is where it acts.
void add(Faults& faults, const std::string& name, Ops ops,
         const std::function<void(Site&)>& change);

void add_padding_faults(Faults& faults);
void add_product_faults(Faults& faults);
void add_movement_faults(Faults& faults);
void add_conversion_faults(Faults& faults);
void add_formula_faults(Faults& faults);
void add_sharing_faults(Faults& faults);

bool is_constant(const Site& site, std::string_view name);
bool is_graph_output(const Site& site, int index);
std::vector<const Operation*> readers_of(const Site& site, int index);
bool is_read_later(const Site& site, int index);  // Or is an output of the graph.
bool gives_floats(const Site& site);

// The operation that made the input at this position, if it is one of `ops`.
std::optional<Site> made_by(const Site& site, Ops ops, int position = 0);
// The same, if nothing else needs what it made, so that an optimizer may remove it.
std::optional<Site> fusable(const Site& site, Ops ops, int position = 0);

// A binary operation between a fusable result and a constant.
struct WithConstant {
  Site maker;
  int position;  // Of the result.
  std::string_view made;
  std::string_view constant;
};
std::optional<WithConstant> with_constant(const Site& site, Ops ops);

inline Tensor first_input(const Site& site) { return site.tensor(site.index(site.input())); }
// An operand's real numbers, in the model's own layout.
Values reals_of(const Site& site, int index);
void set_result(Site& site, Values reals);  // Likewise, with no activation.

// Computes the operation on another first input.
void recompute_on(Site& site, Tensor input);
// Computes it as if the operation before it had been removed.
void bypass(Site& site, const Site& removed);

int64_t channel_axis(const Site& product);
std::string_view bias_name(const Site& product);  // Empty if it has none.
Extents permutation_of(const Site& transpose);
Tensor transposed(const Tensor& tensor, const Extents& permutation);

struct Padding {
  Extents before;
  Extents after;
  std::optional<double> fill;  // Nothing if it copies elements.
};
Padding padding_of(const Site& pad);
// Whether it pads something, and only the axes along which this window moves.
bool pads_only_pixels(const Padding& padding, const Site& window);
// A tensor like the pad's result, with its input at `before` and `fill` around that.
Tensor padded(const Site& pad, const Extents& before, double fill);

}  // namespace nnconform::graphs
