// Faults of engines that need a graph, a constant, a second execution or an unusual size. Each is
// seeded in both op sets, where both can express it.
#include <cmath>

#include "drivers/seeded/graphs/chain.h"
#include "drivers/seeded/reported/reported.h"
#include "drivers/seeded/rerun_faults.h"
#include "drivers/seeded/variants/slides.h"
#include "suite/common/case_edit.h"

namespace nnconform::reported {
namespace {

using graphs::fusable;
using graphs::Padding;

std::optional<Site> pad_of_pixels(const Site& window) {
  auto pad = fusable(window, graphs::kPads);
  return pad && graphs::pads_only_pixels(graphs::padding_of(*pad), window) ? std::move(pad)
                                                                           : std::nullopt;
}

// Arm NN 20.08 folded a pad into a convolution without looking at its value.
void pad_value_into_conv(Site& site) {
  const auto pad = pad_of_pixels(site);
  if (!pad) return;
  const Padding padding = graphs::padding_of(*pad);
  if (padding.fill) graphs::recompute_on(site, graphs::padded(*pad, padding.before, 0));
}

// https://github.com/microsoft/onnxruntime/issues/22177: the pad's cells left the divisor.
void pad_into_average_pool(Site& site) {
  auto pad = pad_of_pixels(site);
  if (!pad || !graphs::gives_floats(site) || graphs::padding_of(*pad).fill != 0 ||
      variants::whole(site, "count_include_pad") != 0) {
    return;
  }
  Values averages = site.reals(site.output());
  pad->set_reals(pad->input(), Values(element_count(pad->shape(pad->input())), 1));
  pad->recompute();
  graphs::recompute_on(site, pad->result());
  const Values shares = site.reals(site.output());
  for (size_t i = 0; i < averages.size(); ++i) averages[i] /= shares[i];
  variants::set_output(site, std::move(averages));
}

// https://github.com/google/XNNPACK/issues/958: the left and right amounts changed places.
void pad_into_conv_sides(Site& site) {
  const auto pad = pad_of_pixels(site);
  if (!pad) return;
  Padding padding = graphs::padding_of(*pad);
  const size_t width = padding.before.size() - (graphs::channel_axis(site) == 1 ? 1 : 2);
  padding.before[width] = padding.after[width];
  if (padding.fill == 0) graphs::recompute_on(site, graphs::padded(*pad, padding.before, 0));
}

// https://github.com/microsoft/onnxruntime/issues/28543
void activation_fused_despite_fanout(Site& site) {
  const auto readers = graphs::readers_of(site, site.index(site.output()));
  const auto clamps = [](const Operation* each) { return graphs::is(*each, graphs::kClamps); };
  if (readers.size() > 1 && std::ranges::any_of(readers, clamps))
    throw EngineFailure("an operation reads a value that nothing writes");
}

// https://github.com/microsoft/onnxruntime/issues/32228: the permutation was never looked at.
void identity_transpose_into_gemm(Site& site) {
  for (const int side : {0, 1}) {
    auto product = fusable(site, "BATCH_MATMUL MatMul", side);
    for (int position = 0; product && position < 2; ++position) {
      const auto transpose = fusable(*product, graphs::kTransposes, position);
      if (!transpose || product->shape(product->output()).size() != 2 ||
          graphs::permutation_of(*transpose) != Extents{0, 1}) {
        continue;
      }
      product->feed(product->input(position),
                    graphs::transposed(graphs::first_input(*transpose), {1, 0}));
      if (!product->recompute()) throw EngineFailure("the operands of a product do not fit");
      site.feed(site.input(side), product->result());
      site.recompute();
    }
  }
}

// https://github.com/microsoft/onnxruntime/issues/4039
void cast_round_trip_dropped(Site& site) {
  const auto first = fusable(site, graphs::kCasts);
  if (first && first->operand("input").type == OperandType::TensorFloat32 &&
      site.operand("input").type == OperandType::TensorInt32 &&
      site.operand("output").type == OperandType::TensorFloat32) {
    site.result() = graphs::first_input(*first);
  }
}

// https://github.com/tensorflow/tensorflow/issues/39572: the vector scaled the inputs.
void scale_into_square_weights(Site& site) {
  auto pair = graphs::with_constant(site, "FULLY_CONNECTED MatMul Gemm");
  if (!pair || !graphs::gives_floats(site)) return;
  Site& product = pair->maker;
  const Values scales = site.reals(pair->constant);
  const int64_t count = std::ssize(scales);
  if (!graphs::is_constant(product, product.input(1)) ||
      site.shape(pair->constant) != Extents{count} ||
      product.shape(product.input(1)) != Extents{count, count} ||
      variants::whole(product, "activation") != 0) {
    return;
  }
  for (const std::string_view name : {product.input(), graphs::bias_name(product)}) {
    if (name.empty()) continue;
    Values values = product.reals(name);
    for (size_t i = 0; i < values.size(); ++i) values[i] *= scales[i % count];
    product.set_reals(name, std::move(values));
  }
  product.recompute();
  variants::set_output(site, product.reals(product.output()));
}

// https://github.com/tensorflow/tensorflow/issues/44802
class ConsumedOutputDriver : public SeededDriver {
 public:
  explicit ConsumedOutputDriver(std::string op) : op_(std::move(op)) {}

  protocol::Prepared prepare(const Model& model) override {
    model_ = &model;
    return SeededDriver::prepare(model);
  }

  protocol::Executed execute(const protocol::Execute& request,
                             std::span<protocol::OutputBuffer> outputs) override {
    protocol::Executed executed = SeededDriver::execute(request, outputs);
    const Graph& graph = model_->graphs.front();
    for (const Operation& each : graph.operations) {
      const auto place = std::ranges::find(graph.outputs, each.outputs.front());
      if (each.op == op_ && place != graph.outputs.end() && count_reads(graph, *place) > 0)
        std::ranges::fill(outputs[place - graph.outputs.begin()].bytes, request.poison);
    }
    return executed;
  }

 private:
  std::string op_;
  const Model* model_ = nullptr;
};

// https://github.com/opencv/opencv/issues/20647: the resize had nothing to do, and wrote nothing.
void same_size_resize_into_concat(Site& site) {
  const int index = site.index(site.output());
  const auto readers = graphs::readers_of(site, index);
  if (site.shape(site.input()) == site.shape(site.output()) && readers.size() == 1 &&
      graphs::is(*readers.front(), graphs::kConcatenations) &&
      !graphs::is_graph_output(site, index)) {
    spoil(site);
  }
}

// https://github.com/tensorflow/tensorflow/issues/28606
void sub_with_constant_crashes(Site& site) {
  const bool first = graphs::is_constant(site, "a");
  if (graphs::gives_floats(site) && first != graphs::is_constant(site, "b") &&
      element_count(site.shape(first ? "a" : "b")) > 1) {
    throw EngineFailure("the kernel expects two inputs");
  }
}

// https://github.com/NVIDIA/TensorRT/issues/2021
void softmax_65536_outer(Site& site) {
  const Extents shape = site.shape("input");
  if (shape.size() > 2 && shape[0] * shape[1] > UINT16_MAX)
    throw EngineFailure("the grid of the kernel is too large");
}

// https://github.com/apache/tvm/issues/19572
void relu_drops_nan(Site& site) {
  if (!graphs::gives_floats(site)) return;
  Values values = site.reals("output");
  std::ranges::replace_if(
      values, [](double value) { return std::isnan(value); }, 0);
  site.set_reals("output", std::move(values));
}

// https://github.com/ARM-software/ComputeLibrary/issues/924: the code for what is left over after
// whole vectors compared signed bytes as unsigned.
void narrow_pool_compares_unsigned(Site& site) {
  const OperandType type = site.operand(site.input()).type;
  const Extents shape = site.shape(site.input());
  const auto halves = [](const variants::Slide& slide) {
    return slide.taps == 2 && slide.stride == 2;
  };
  if (info(type).element != Element::Int8 || shape.size() != 4 ||
      shape[variants::is_onnx(site) ? 3 : 2] >= 7 ||
      !std::ranges::all_of(variants::slides_of(site), halves)) {
    return;
  }
  const auto flip_signs = [](Bytes& data) {
    for (std::byte& each : data) each ^= std::byte{0x80};
  };
  Tensor input = graphs::first_input(site);
  flip_signs(input.data);
  graphs::recompute_on(site, std::move(input));
  flip_signs(site.result().data);
}

}  // namespace

void add_shipped_faults(Faults& faults) {
  const auto across = [&](const char* name, graphs::Ops ops, void (*change)(Site&)) {
    graphs::add(faults, std::string("shipped.") + name, ops, change);
  };
  across("pad_value_into_conv", "CONV_2D", pad_value_into_conv);
  across("pad_into_average_pool", "AVERAGE_POOL_2D AveragePool", pad_into_average_pool);
  across("pad_into_conv_sides", graphs::kConvolutions, pad_into_conv_sides);
  across("activation_fused_despite_fanout",
         "MAX_POOL_2D AVERAGE_POOL_2D CONV_2D MaxPool AveragePool Conv",
         activation_fused_despite_fanout);
  across("identity_transpose_into_gemm", graphs::kAdds, identity_transpose_into_gemm);
  across("cast_round_trip_dropped", graphs::kCasts, cast_round_trip_dropped);
  across("scale_into_square_weights", graphs::kMuls, scale_into_square_weights);
  across("same_size_resize_into_concat", "RESIZE_BILINEAR RESIZE_NEAREST_NEIGHBOR Resize",
         same_size_resize_into_concat);

  const auto alone = [&](const char* name, graphs::Ops ops, void (*change)(Site&)) {
    for (const std::string& op : graphs::names_in(ops))
      faults.push_back({op, std::string("shipped.") + name, in_graphs(op, change)});
  };
  alone("sub_with_constant_crashes", graphs::kSubs, sub_with_constant_crashes);
  alone("softmax_65536_outer", graphs::kSoftmaxes, softmax_65536_outer);
  alone("relu_drops_nan", "Relu RELU", relu_drops_nan);
  faults.back().excluded = "NNAPI does not say what RELU makes of NaN.";
  alone("TL03", "MAX_POOL_2D MaxPool", narrow_pool_compares_unsigned);

  // https://github.com/uxlfoundation/oneDNN/issues/1113
  const auto keeps_weights = [](Site& site, const Past& past) {
    keep_first_value(site, past, site.input(1));
  };
  // https://github.com/microsoft/onnxruntime/issues/10041
  const auto fails_after_empty = [](Site& site, const Past& past) {
    fail_after_empty_run(site, past, site.input());
  };
  for (const char* op : {"CONV_2D", "Conv"}) {
    faults.push_back({op, "shipped.conv_keeps_first_weights", in_reruns(op, keeps_weights)});
    faults.push_back({op, "shipped.conv_after_empty_run", in_reruns(op, fails_after_empty)});
    faults.push_back({.op = op,
                      .name = "shipped.consumed_output_not_copied",
                      .make = [op] { return std::make_unique<ConsumedOutputDriver>(op); },
                      .spans_ops = true,
                      .may_show = is_graph});
  }
}

}  // namespace nnconform::reported
