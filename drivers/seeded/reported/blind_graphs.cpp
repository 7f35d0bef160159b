// The reports of the blind test that need several operations. See docs/concepts/strength.md.
#include "drivers/seeded/graphs/chain.h"
#include "drivers/seeded/reported/reported.h"

namespace nnconform::reported {
namespace {

using graphs::fusable;
using graphs::made_by;

// https://github.com/microsoft/onnxruntime/issues/32414: `1 / a * b` became `b / a` with no edge
// from what makes b, and another rewrite then removed that.
void reciprocal_times_dropout(Site& site) {
  for (const int side : {0, 1}) {
    const auto quotient = fusable(site, "Div", side);
    const auto idle = made_by(site, "Dropout Cast", 1 - side);
    if (quotient && idle && graphs::is_constant(*quotient, "a") &&
        quotient->reals("a") == Values{1} &&
        idle->operand(idle->input()).type == idle->operand(idle->output()).type) {
      throw EngineFailure("an operation reads a value that nothing writes");
    }
  }
}

// https://github.com/microsoft/onnxruntime/issues/3764: the two became a Gemm, whose sum cannot be
// larger than its product.
void product_plus_larger(Site& site) {
  for (const int side : {0, 1}) {
    const auto product = fusable(site, "MatMul", side);
    if (product && product->shape("a").size() == 2 && product->shape("b").size() == 2 &&
        product->shape("y") != site.shape("output")) {
      throw EngineFailure("the bias of a Gemm does not broadcast");
    }
  }
}

// The extents that a spelled-out layer norm covers, if this quotient ends one.
std::optional<Extents> normalized_extents(const Site& quotient) {
  const auto root = fusable(quotient, "Sqrt", 1);
  const auto sum = root ? fusable(*root, "Add") : std::nullopt;
  const auto variance = sum ? graphs::with_constant(*sum, "ReduceMean") : std::nullopt;
  if (!variance || !made_by(quotient, "Sub")) return std::nullopt;
  const Extents whole = variance->maker.shape("input");
  const Extents kept = variance->maker.shape("output");
  return Extents(std::ranges::mismatch(whole, kept).in1, whole.end());
}

// https://github.com/microsoft/onnxruntime/issues/25855: the fused kernel cannot broadcast a scale.
void layer_norm_scale_broadcast(Site& site) {
  const auto scaled = graphs::with_constant(site, "Mul");
  const auto pair = scaled ? graphs::with_constant(scaled->maker, "Div") : std::nullopt;
  const auto extents = pair ? normalized_extents(pair->maker) : std::nullopt;
  if (extents && element_count(scaled->maker.shape(pair->constant)) != element_count(*extents))
    spoil(site);
}

// The axes along which a slice leaves something out.
Extents cut_axes(const Site& slice) {
  const Extents whole = slice.shape("data");
  const Extents part = slice.shape("output");
  Extents axes;
  for (int64_t axis = 0; axis < std::ssize(whole); ++axis) {
    if (whole[axis] != part[axis]) axes.push_back(axis);
  }
  return axes;
}

// https://github.com/openvinotoolkit/openvino/pull/29555: slices were taken to undo a
// concatenation, whatever its axis.
void slices_across_concat(Site& site) {
  const auto concat = made_by(site, "Concat");
  if (!concat) return;
  const Extents axes = cut_axes(site);
  const auto rank = std::ssize(site.shape("data"));
  const auto is_slice = [](const Operation* each) { return each->op == "Slice"; };
  if (axes.size() == 1 && axes.front() != (integer(*concat, "axis") + rank) % rank &&
      std::ranges::all_of(graphs::readers_of(site, site.index("data")), is_slice)) {
    throw EngineFailure("a part does not have the shape of its slice");
  }
}

// https://github.com/openvinotoolkit/openvino/pull/10214: one reader broadcasts anyway, so the
// expansion was removed for all.
void shared_expand_dropped(Site& site) {
  const auto readers = graphs::readers_of(site, site.index("output"));
  const auto broadcasts = [](const Operation* each) {
    return graphs::is(*each, "Add Sub Mul Div");
  };
  if (readers.size() > 1 && std::ranges::any_of(readers, broadcasts))
    site.result() = graphs::first_input(site);
}

// https://github.com/opencv/opencv/pull/23354: the convolution added into the other operand.
void conv_adds_into_shared(Site& site) {
  for (const int side : {0, 1}) {
    const int other = site.operation().inputs[1 - side];
    if (fusable(site, "Conv", side) && other != site.operation().inputs[side] &&
        site.shape("a") == site.shape("b") && graphs::readers_of(site, other).size() > 1) {
      site.overwrite(other, site.result().data);
    }
  }
}

// https://github.com/opencv/opencv/issues/28689: the normalization went into the weights.
void batch_norm_past_relu(Site& site) {
  auto relu = fusable(site, "Relu");
  if (!relu || !fusable(*relu, "Conv")) return;
  graphs::recompute_on(site, graphs::first_input(*relu));
  graphs::recompute_on(*relu, site.result());
  site.result() = relu->result();
}

// https://github.com/opencv/opencv/issues/17944
void relu_over_batch_norm_output(Site& site) {
  const auto norm = made_by(site, "BatchNormalization");
  if (norm && fusable(*norm, "Conv") && graphs::is_graph_output(site, site.index("input")))
    site.overwrite(site.index("input"), site.result().data);
}

// https://github.com/sonos/tract/issues/962: the slice moved to both operands of a sum, and one had
// a single element along its axis.
void slice_through_broadcast(Site& site) {
  const auto sum = made_by(site, "Add");
  if (!sum) return;
  for (const char* name : {"a", "b"}) {
    const Extents shape = sum->shape(name);
    if (graphs::is_constant(*sum, name) && shape.size() == site.shape("data").size() &&
        std::ranges::any_of(cut_axes(site), [&](int64_t axis) { return shape[axis] == 1; })) {
      throw EngineFailure("a slice is out of range");
    }
  }
}

// https://github.com/openvinotoolkit/openvino/issues/23616
void bias_after_reduce_sum(Site& site) {
  const auto pair = graphs::with_constant(site, "ReduceSum");
  if (!pair) return;
  const Extents whole = pair->maker.shape("input");
  if (whole.size() == 3 && site.shape(pair->made) == Extents{whole[0], whole[1]} && whole[1] > 1 &&
      site.shape(pair->constant) == Extents{whole[1]}) {
    spoil(site);
  }
}

// https://github.com/NVIDIA/TensorRT/issues/4846
void if_transpose_resize(Site& site) {
  const auto transpose = made_by(site, "Transpose");
  if (transpose && made_by(*transpose, "If")) spoil(site);
}

}  // namespace

void add_blind_graph_faults(Faults& faults) {
  graphs::add(faults, "blind.reciprocal_times_dropout", "Mul", reciprocal_times_dropout);
  graphs::add(faults, "blind.product_plus_larger", "Add", product_plus_larger);
  graphs::add(faults, "blind.layer_norm_scale_broadcast", "Add", layer_norm_scale_broadcast);
  graphs::add(faults, "blind.slices_across_concat", "Slice", slices_across_concat);
  graphs::add(faults, "blind.shared_expand_dropped", "Expand", shared_expand_dropped);
  graphs::add(faults, "blind.conv_adds_into_shared", "Add", conv_adds_into_shared);
  graphs::add(faults, "blind.batch_norm_past_relu", "BatchNormalization", batch_norm_past_relu);
  graphs::add(faults, "blind.relu_over_batch_norm_output", "Relu", relu_over_batch_norm_output);
  graphs::add(faults, "blind.slice_through_broadcast", "Slice", slice_through_broadcast);
  graphs::add(faults, "blind.bias_after_reduce_sum", "Add", bias_after_reduce_sum);
  graphs::add(faults, "blind.if_transpose_resize", "Resize", if_transpose_resize);
}

}  // namespace nnconform::reported
