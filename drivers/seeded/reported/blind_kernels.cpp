// The reports of the blind test that need one operation. See docs/concepts/strength.md.
#include <cmath>

#include "drivers/seeded/graph_driver.h"
#include "drivers/seeded/reported/reported.h"
#include "drivers/seeded/variants/grid.h"
#include "generated/onnx/tables/layer_normalization.h"

namespace nnconform::reported {
namespace {

bool takes(const Site& site, OperandType type) { return site.operand(site.input()).type == type; }
bool takes_float32(const Site& site) { return takes(site, OperandType::TensorFloat32); }

// https://github.com/openvinotoolkit/openvino/issues/13491
void long_arg_min_takes_last(Site& site) {
  const Extents shape = site.shape("input");
  const auto axis = (variants::whole(site, "axis") + std::ssize(shape)) % std::ssize(shape);
  if (!takes(site, OperandType::TensorInt32) || shape[axis] < 16) return;
  Extents kept = shape;
  kept[axis] = 1;
  const Values values = site.reals("input");
  Values places;
  for (const Extents& lane : variants::lanes_of(shape, kept)) {
    size_t least = 0;
    for (size_t i = 0; i < lane.size(); ++i)
      least = values[lane[i]] <= values[lane[least]] ? i : least;
    places.push_back(static_cast<double>(least));
  }
  site.set_reals("output", std::move(places));
}

// https://github.com/opencv/opencv/issues/28420
void layer_norm_two_outputs(Site& site) {
  if (site.operation().outputs.size() == 2)
    throw EngineFailure("there must be one or three outputs");
}

// https://github.com/fujitsu/oneDNN/issues/43
void narrow_strided_deconvolution(Site& site) {
  const Extents shape = site.shape("output");
  if (takes_float32(site) && integer(site, "stride_width") > 1 && shape[3] > 16 && shape[2] < 17)
    spoil(site);
}

// https://github.com/Maratyszcza/NNPACK/issues/44
void batches_after_groups_of_four(Site& site) {
  if (!takes_float32(site)) return;
  const Extents shape = site.shape("output");
  Values values = site.reals("output");
  std::fill(values.begin() + shape[0] / 4 * 4 * shape[1], values.end(), 0);
  site.set_reals("output", std::move(values));
}

// https://github.com/Tencent/ncnn/issues/1283
void one_pixel_of_7x7(Site& site) {
  const Extents filter = site.shape("filter");
  const Extents shape = site.shape("output");
  if (!takes_float32(site) || filter[1] != 3 || filter[2] != 3 || shape[1] != 7 || shape[2] != 7 ||
      integer(site, "stride_width") != 2 || integer(site, "stride_height") != 2) {
    return;
  }
  Values values = site.reals("output");
  std::fill_n(values.begin() + 40 * shape[3], shape[3], 0);
  site.set_reals("output", std::move(values));
}

// https://github.com/ARM-software/ComputeLibrary/issues/346
void two_channels_into_one(Site& site) {
  if (takes_float32(site) && site.shape("filter") == Extents{1, 1, 1, 2})
    throw EngineFailure("the kernel read past its weights");
}

// https://github.com/tiny-dnn/tiny-dnn/pull/370: NNPACK chose an algorithm that has no stride.
void strided_convolution_fails(Site& site) {
  if (takes_float32(site) &&
      std::max(integer(site, "stride_width"), integer(site, "stride_height")) > 1) {
    throw EngineFailure("the algorithm has no stride");
  }
}

// https://github.com/uxlfoundation/oneDNN/issues/2213
void zero_point_in_odd_rows(Site& site) {
  const Extents shape = site.shape("input");
  if (takes(site, OperandType::TensorQuant8) && site.operand("input").zero_point != 0 &&
      shape.size() == 4 && shape[2] > 16 && shape[3] % 2 == 1) {
    spoil(site);
  }
}

// https://github.com/tensorflow/tensorflow/issues/33588: the kernel was for height and width only.
void signed_mean_of_other_axes(Site& site) {
  const Extents shape = site.shape("input");
  if (takes(site, OperandType::TensorQuant8Signed) && shape.size() == 4 &&
      integer(site, "keep_dims") > 0 && site.shape("output") != Extents{shape[0], 1, 1, shape[3]}) {
    spoil(site);
  }
}

// https://github.com/microsoft/onnxruntime/issues/6906
void celu_negative_alpha(Site& site) {
  if (site.has("alpha") && site.scalar("alpha") < 0) site.set_reals("output", site.reals("input"));
}

// https://github.com/microsoft/onnxruntime/issues/6153
void half_minimum_compares_bits(Site& site) {
  const auto operands = site.frame().signature().operands(0);
  const int version = site.frame().signature().version;
  if (!takes(site, OperandType::TensorFloat16) || version < 12 || version > 13) return;
  const Extents shape = site.shape("output");
  Values least(element_count(shape), UINT16_MAX);
  for (const int index : operands) {
    const Tensor tensor = site.tensor(index);
    const Values bits = unpack(OperandType::TensorUint16, tensor.data);
    auto each = least.begin();
    variants::for_each_index(shape, [&](const Extents& place) {
      *each = std::min(*each, bits[variants::broadcast_position(tensor.shape, place)]);
      ++each;
    });
  }
  site.result().data = pack(OperandType::TensorUint16, least);
}

// https://github.com/microsoft/onnxruntime/pull/26670: the running maximum began a little above the
// lowest float, so a row that is all masked came to 0 / 0.
void softmax_of_lowest(Site& site) {
  if (!takes_float32(site)) return;
  const Values logits = site.reals("input");
  Values values = site.reals("output");
  for (size_t i = 0; i < values.size(); ++i) {
    if (logits[i] < -3.402823e38F && values[i] > 0) values[i] = NAN;
  }
  site.set_reals("output", std::move(values));
}

// https://github.com/microsoft/onnxruntime/issues/1814
void hardmax_negative_axis(Site& site) {
  if (variants::whole(site, "axis") < 0) throw EngineFailure("the axis is negative");
}

// https://github.com/microsoft/onnxruntime/pull/28743: the variance was the difference of two large
// float32 numbers.
void variance_in_one_pass(Site& site) {
  if (!takes_float32(site)) return;
  const variants::Read read = [&](std::string_view name) { return site.reals(name); };
  const Extents shape = site.shape("x");
  const int64_t count = generated::onnx_layer_normalization::let_count(site.frame()).value;
  const double epsilon = site.has("epsilon") ? site.scalar("epsilon") : 1e-5;
  Values values = site.reals("x");
  const Values scale = variants::broadcast_to(site, read, "scale", shape);
  const Values bias =
      site.has("bias") ? variants::broadcast_to(site, read, "bias", shape) : Values(values.size());
  for (int64_t start = 0; start < std::ssize(values); start += count) {
    float sum = 0;
    float squares = 0;
    for (const double value : std::span(values).subspan(start, count)) {
      sum += static_cast<float>(value);
      squares += static_cast<float>(value * value);
    }
    const float mean = sum / static_cast<float>(count);
    const float variance = squares / static_cast<float>(count) - mean * mean;
    for (int64_t i = start; i < start + count; ++i)
      values[i] = (values[i] - mean) / std::sqrt(variance + epsilon) * scale[i] + bias[i];
  }
  site.set_reals("y", std::move(values));
}

// https://github.com/tensorflow/tensorflow/issues/29374
void batches_after_65535(Site& site) {
  const Extents shape = site.shape("y");
  if (!takes_float32(site) || shape.size() < 3) return;
  const int64_t kept = UINT16_MAX * shape.back() * shape[shape.size() - 2];
  Values values = site.reals("y");
  if (kept < std::ssize(values)) std::fill(values.begin() + kept, values.end(), 0);
  site.set_reals("y", std::move(values));
}

// https://github.com/openvinotoolkit/openvino/issues/38256
void bfloat16_product(Site& site) {
  if (info(site.operand("a").type).element == Element::Bfloat16) spoil(site);
}

// https://github.com/opencv/opencv/issues/29827
void einsum_keeps_extents(Site& site, const Past& past) {
  if (past("factors").back().shape != site.shape("factors"))
    throw EngineFailure("a subscript has the extent of the last execution");
}

// No kernel runs for an empty result, so this looks at the operands that the caller gave.
class EmptyResultDriver : public SeededDriver {
 public:
  using Trigger = bool (*)(const Tensor&);

  EmptyResultDriver(std::string op, int position, Trigger trigger)
      : op_(std::move(op)), position_(position), trigger_(trigger) {}

  protocol::Prepared prepare(const Model& model) override {
    graph_ = &model.graphs.front();
    return SeededDriver::prepare(model);
  }

  protocol::Executed execute(const protocol::Execute& request,
                             std::span<protocol::OutputBuffer> outputs) override {
    for (const Operation& each : graph_->operations) {
      if (each.op == op_ && trigger_(given(request, each.inputs[position_])))
        return {protocol::Executed::Status::Error, "the kernel read an empty buffer"};
    }
    return SeededDriver::execute(request, outputs);
  }

 private:
  Tensor given(const protocol::Execute& request, int index) const {
    const auto fed = std::ranges::find(graph_->inputs, index);
    if (fed != graph_->inputs.end()) return request.inputs[fed - graph_->inputs.begin()];
    const Operand& operand = graph_->operands[index];
    return {operand.shape.value_or(Extents()), operand.data};
  }

  std::string op_;
  int position_;
  Trigger trigger_;
  const Graph* graph_ = nullptr;
};

// https://github.com/microsoft/onnxruntime/issues/4559
bool has_no_rows(const Tensor& a) { return a.shape.size() > 2 && a.shape[a.shape.size() - 2] == 0; }

// https://github.com/microsoft/onnxruntime/issues/187
bool repeats_never(const Tensor& repeats) {
  return std::ranges::count(unpack(OperandType::TensorInt64, repeats.data), 0) > 0;
}

}  // namespace

void add_blind_kernel_faults(Faults& faults) {
  // A graph that is filed under another operation may show one of these too.
  const auto add_driver = [&](const char* op, const std::string& name, MakeDriver make) {
    faults.push_back(
        {.op = op, .name = "blind." + name, .make = std::move(make), .spans_ops = true});
  };
  const auto add_at = [&](const char* op, const char* name, void (*change)(Site&)) {
    add_driver(op, name, in_graphs(op, change));
  };
  add_at("ArgMin", "long_arg_min_takes_last", long_arg_min_takes_last);
  add_at("LayerNormalization", "layer_norm_two_outputs", layer_norm_two_outputs);
  add_at("TRANSPOSE_CONV_2D", "narrow_strided_deconvolution", narrow_strided_deconvolution);
  add_at("FULLY_CONNECTED", "batches_after_groups_of_four", batches_after_groups_of_four);
  add_at("CONV_2D", "one_pixel_of_7x7", one_pixel_of_7x7);
  add_at("CONV_2D", "two_channels_into_one", two_channels_into_one);
  add_at("CONV_2D", "strided_convolution_fails", strided_convolution_fails);
  add_at("DEQUANTIZE", "zero_point_in_odd_rows", zero_point_in_odd_rows);
  add_at("MEAN", "signed_mean_of_other_axes", signed_mean_of_other_axes);
  add_at("Celu", "celu_negative_alpha", celu_negative_alpha);
  add_at("Min", "half_minimum_compares_bits", half_minimum_compares_bits);
  add_at("Softmax", "softmax_of_lowest", softmax_of_lowest);
  add_at("Hardmax", "hardmax_negative_axis", hardmax_negative_axis);
  add_at("LayerNormalization", "variance_in_one_pass", variance_in_one_pass);
  add_at("MatMul", "batches_after_65535", batches_after_65535);
  add_at("MatMul", "bfloat16_product", bfloat16_product);
  add_driver("Einsum", "einsum_keeps_extents", in_reruns("Einsum", einsum_keeps_extents));
  add_driver("MatMul", "product_of_no_rows",
             [] { return std::make_unique<EmptyResultDriver>("MatMul", 0, has_no_rows); });
  add_driver("Tile", "zero_repeats",
             [] { return std::make_unique<EmptyResultDriver>("Tile", 1, repeats_never); });
}

}  // namespace nnconform::reported
