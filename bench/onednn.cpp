#include <cstdlib>
#include <dnnl.hpp>
#include <string_view>
#include <unordered_map>

#include "bench/layer.h"

namespace nnconform::bench {
namespace {

using Format = dnnl::memory::format_tag;

class OneDnnLayer {
 public:
  OneDnnLayer(const Layer& layer, const LayerData& data) : data_(data) {
    if (layer.kind == Layer::Kind::Dense) {
      dense(layer);
      return;
    }
    const auto input =
        bind(DNNL_ARG_SRC, {1, layer.channels, layer.size, layer.size}, Format::nhwc, data.input);
    const auto output =
        bind(DNNL_ARG_DST, {1, layer.out_channels, layer.out_size(), layer.out_size()},
             Format::nhwc, data.output);
    if (layer.kind == Layer::Kind::AveragePool || layer.kind == Layer::Kind::MaxPool) {
      pool(layer, input, output);
    } else {
      convolution(layer, input, output);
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
  static Description floats(const Dims& dims, Format format) {
    return {dims, dnnl::memory::data_type::f32, format};
  }

  Description bind(int argument, const Dims& dims, Format format, const float* values) {
    arguments_[argument] = {floats(dims, format), engine_, const_cast<float*>(values)};
    return floats(dims, format);
  }

  // Into the layout that the primitive has chosen.
  void reorder_weights(const Dims& dims, Format given, const Description& chosen) {
    bind(DNNL_ARG_WEIGHTS, dims, given, data_.weights);
    dnnl::memory& weights = arguments_[DNNL_ARG_WEIGHTS];
    dnnl::memory reordered(chosen, engine_);
    dnnl::reorder(weights, reordered).execute(stream_, weights, reordered);
    stream_.wait();
    weights = reordered;
  }

  void dense(const Layer& layer) {
    const Dims weights = {layer.out_channels, layer.channels};
    const dnnl::inner_product_forward::primitive_desc chosen(
        {kInference, bind(DNNL_ARG_SRC, {layer.size, layer.channels}, Format::nc, data_.input),
         floats(weights, Format::any),
         bind(DNNL_ARG_BIAS, {layer.out_channels}, Format::x, data_.bias),
         bind(DNNL_ARG_DST, {layer.size, layer.out_channels}, Format::nc, data_.output)},
        engine_);
    reorder_weights(weights, Format::oi, chosen.weights_desc());
    primitive_ = dnnl::inner_product_forward(chosen);
  }

  void convolution(const Layer& layer, const Description& input, const Description& output) {
    const bool depthwise = layer.kind == Layer::Kind::Depthwise;
    const Dims weights = depthwise
                             ? Dims{layer.channels, 1, 1, layer.taps, layer.taps}
                             : Dims{layer.out_channels, layer.channels, layer.taps, layer.taps};
    const dnnl::convolution_forward::primitive_desc chosen(
        {kInference, dnnl::algorithm::convolution_auto, input, floats(weights, Format::any),
         bind(DNNL_ARG_BIAS, {layer.out_channels}, Format::x, data_.bias), output,
         both(layer.stride), both(layer.before()), both(layer.after())},
        engine_);
    reorder_weights(weights, depthwise ? Format::hwigo : Format::ohwi, chosen.weights_desc());
    primitive_ = dnnl::convolution_forward(chosen);
  }

  void pool(const Layer& layer, const Description& input, const Description& output) {
    const auto algorithm = layer.kind == Layer::Kind::MaxPool
                               ? dnnl::algorithm::pooling_max
                               : dnnl::algorithm::pooling_avg_exclude_padding;
    primitive_ = dnnl::pooling_forward(dnnl::pooling_forward::primitive_desc(
        {kInference, algorithm, input, output, both(layer.stride), both(layer.taps),
         both(layer.before()), both(layer.after())},
        engine_));
  }

  LayerData data_;
  dnnl::engine engine_{dnnl::engine::kind::cpu, 0};
  dnnl::stream stream_{engine_};
  dnnl::primitive primitive_;
  std::unordered_map<int, dnnl::memory> arguments_;
};

}  // namespace

Job onednn_job(const Layer& layer, const LayerData& data) {
  // Time spent on other threads would not be counted.
  const char* threads = std::getenv("OMP_NUM_THREADS");
  if (threads == nullptr || std::string_view(threads) != "1") {
    throw std::runtime_error("set OMP_NUM_THREADS=1 to time oneDNN");
  }
  return OneDnnLayer(layer, data);
}

}  // namespace nnconform::bench
