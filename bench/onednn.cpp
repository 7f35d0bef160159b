#include <cstdlib>
#include <oneapi/dnnl/dnnl.hpp>
#include <string_view>
#include <unordered_map>

#include "bench/layer.h"

namespace nnconform::bench {
namespace {

using Format = dnnl::memory::format_tag;
using Type = dnnl::memory::data_type;

class OneDnnLayer {
 public:
  OneDnnLayer(const Layer& layer, const LayerData& data) : data_(data) {
    if (!is_float(data.type)) type_ = data.type == OperandType::TensorQuant8 ? Type::u8 : Type::s8;
    if (layer.kind == Layer::Kind::Dense) {
      dense(layer);
    } else if (layer.kind == Layer::Kind::Batched) {
      batched(layer);
    } else {
      const auto input =
          bind(DNNL_ARG_SRC, {1, layer.channels, layer.size, layer.size}, Format::nhwc, data.input);
      const auto output =
          bind(DNNL_ARG_DST, {1, layer.out_channels, layer.out_size(), layer.out_size()},
               Format::nhwc, data.output);
      const bool is_pool =
          layer.kind == Layer::Kind::AveragePool || layer.kind == Layer::Kind::MaxPool;
      is_pool ? pool(layer, input, output) : convolution(layer, input, output);
    }
  }

  void operator()() {
    primitive_.execute(stream_, arguments_);
    stream_.wait();
  }

 private:
  using Description = dnnl::memory::desc;
  using Dims = dnnl::memory::dims;
  static constexpr auto kInference = dnnl::prop_kind::forward_inference;

  static Dims both(int64_t value) { return {value, value}; }
  Type weights_type() const { return type_ == Type::f32 ? Type::f32 : Type::s8; }

  Description bind(int argument, const Dims& dims, Format format, const void* values) {
    arguments_[argument] = {{dims, type_, format}, engine_, const_cast<void*>(values)};
    return arguments_[argument].get_desc();
  }

  // New memory for an argument.
  template <class T>
  T* allocate(int argument, const Description& description) {
    arguments_[argument] = {description, engine_};
    return static_cast<T*>(arguments_[argument].get_data_handle());
  }

  // oneDNN adds it as a real number.
  Description bias(const Dims& dims, Format format) {
    const Description description = {dims, Type::f32, format};
    auto* values = allocate<float>(DNNL_ARG_BIAS, description);
    for (int64_t i = 0; i < dims.back(); ++i) {
      values[i] = type_ == Type::f32
                      ? static_cast<const float*>(data_.bias)[i]
                      : static_cast<const int32_t*>(data_.bias)[i] * data_.scale * data_.scale;
    }
    return description;
  }

  dnnl::primitive_attr quantization(int32_t weights_zero_point = 0) {
    dnnl::primitive_attr attributes;
    const auto quantize = [&](int argument, float scale, int32_t zero_point) {
      attributes.set_scales_mask(argument, 0);
      *allocate<float>(DNNL_ARG_ATTR_SCALES | argument, {{1}, Type::f32, Format::x}) = scale;
      if (zero_point == 0) return;
      attributes.set_zero_points_mask(argument, 0);
      *allocate<int32_t>(DNNL_ARG_ATTR_ZERO_POINTS | argument, {{1}, Type::s32, Format::x}) =
          zero_point;
    };
    if (type_ != Type::f32) {
      quantize(DNNL_ARG_SRC, data_.scale, data_.zero_point);
      quantize(DNNL_ARG_WEIGHTS, data_.scale, weights_zero_point);
      quantize(DNNL_ARG_DST, data_.output_scale, data_.zero_point);
    }
    return attributes;
  }

  // Into the layout that the primitive has chosen. Codes become signed, with no zero point.
  void reorder_weights(const Dims& dims, Format given, const Description& chosen) {
    const Description plain = {dims, weights_type(), given};
    auto* bytes = allocate<uint8_t>(DNNL_ARG_WEIGHTS, plain);
    for (size_t i = 0; i < plain.get_size(); ++i) {
      bytes[i] = static_cast<const uint8_t*>(data_.weights)[i] - data_.weights_zero_point;
    }
    dnnl::memory& weights = arguments_[DNNL_ARG_WEIGHTS];
    dnnl::memory reordered(chosen, engine_);
    dnnl::reorder(weights, reordered).execute(stream_, weights, reordered);
    stream_.wait();
    weights = reordered;
  }

  void dense(const Layer& layer) {
    const Dims weights = {layer.channels, layer.out_channels};
    const dnnl::matmul::primitive_desc chosen(
        engine_, bind(DNNL_ARG_SRC, {layer.size, layer.channels}, Format::ab, data_.input),
        {weights, weights_type(), Format::any}, bias({1, layer.out_channels}, Format::ab),
        bind(DNNL_ARG_DST, {layer.size, layer.out_channels}, Format::ab, data_.output),
        quantization());
    reorder_weights(weights, Format::ba, chosen.weights_desc());
    primitive_ = dnnl::matmul(chosen);
  }

  void batched(const Layer& layer) {
    const auto matrices = [&](int argument, int64_t rows, int64_t columns, const void* values) {
      return bind(argument, {Layer::kBatches, rows, columns}, Format::abc, values);
    };
    primitive_ = dnnl::matmul(dnnl::matmul::primitive_desc(
        engine_, matrices(DNNL_ARG_SRC, layer.size, layer.channels, data_.input),
        matrices(DNNL_ARG_WEIGHTS, layer.channels, layer.out_channels, data_.weights),
        matrices(DNNL_ARG_DST, layer.size, layer.out_channels, data_.output),
        quantization(data_.weights_zero_point)));
  }

  void convolution(const Layer& layer, const Description& input, const Description& output) {
    const bool depthwise = layer.kind == Layer::Kind::Depthwise;
    const Dims weights = depthwise
                             ? Dims{layer.channels, 1, 1, layer.taps, layer.taps}
                             : Dims{layer.out_channels, layer.channels, layer.taps, layer.taps};
    const dnnl::convolution_forward::primitive_desc chosen(
        engine_, kInference, dnnl::algorithm::convolution_auto, input,
        {weights, weights_type(), Format::any}, bias({layer.out_channels}, Format::x), output,
        both(layer.stride), both(layer.before()), both(layer.after()), quantization());
    reorder_weights(weights, depthwise ? Format::hwigo : Format::ohwi, chosen.weights_desc());
    primitive_ = dnnl::convolution_forward(chosen);
  }

  void pool(const Layer& layer, const Description& input, const Description& output) {
    const auto algorithm = layer.kind == Layer::Kind::MaxPool
                               ? dnnl::algorithm::pooling_max
                               : dnnl::algorithm::pooling_avg_exclude_padding;
    primitive_ = dnnl::pooling_forward(dnnl::pooling_forward::primitive_desc(
        engine_, kInference, algorithm, input, output, both(layer.stride), both(layer.taps),
        both(0), both(layer.before()), both(layer.after())));
  }

  LayerData data_;
  Type type_ = Type::f32;
  dnnl::engine engine_{dnnl::engine::kind::cpu, 0};
  dnnl::stream stream_{engine_};
  dnnl::primitive primitive_;
  std::unordered_map<int, dnnl::memory> arguments_;
};

Job onednn_job(const Layer& layer, const LayerData& data) {
  // Time spent on other threads would not be counted.
  const char* threads = std::getenv("OMP_NUM_THREADS");
  if (threads == nullptr || std::string_view(threads) != "1") {
    throw std::runtime_error("set OMP_NUM_THREADS=1 to time oneDNN");
  }
  return OneDnnLayer(layer, data);
}

// Without VNNI its sums of products saturate, and so are not those of the layer.
bool onednn_has(const Layer& layer, OperandType type) {
  using enum dnnl::cpu_isa;
  const dnnl::cpu_isa isa = dnnl::get_effective_cpu_isa();
  return is_float(type) || layer.kind == Layer::Kind::AveragePool ||
         layer.kind == Layer::Kind::MaxPool ||
         (isa != sse41 && isa != avx && isa != avx2 && isa != avx512_core);
}

[[maybe_unused]] const bool onednn_added = [] {
  const dnnl::version_t& version = *dnnl::version();
  add_peer("oneDNN",
           std::to_string(version.major) + "." + std::to_string(version.minor) + "." +
               std::to_string(version.patch),
           onednn_job, onednn_has);
  return true;
}();

}  // namespace
}  // namespace nnconform::bench
