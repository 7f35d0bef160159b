#include <xnnpack.h>

#include <cmath>
#include <cstdlib>

#include "bench/layer.h"

namespace nnconform::bench {
namespace {

void check_xnnpack(xnn_status status) {
  if (status != xnn_status_success) {
    throw std::runtime_error("XNNPACK failed with status " + std::to_string(status));
  }
}

// Each operator is created, reshaped and set up by three functions of its type.
class XnnpackLayer {
 public:
  XnnpackLayer(const Layer& layer, const LayerData& data)
      : layer_(layer), data_(data), scales_(layer.out_channels, data.scale) {
    switch (layer.kind) {
      case Layer::Kind::Dense: dense(); break;
      case Layer::Kind::Batched: batched(); break;
      case Layer::Kind::AveragePool: average_pool(); break;
      case Layer::Kind::MaxPool: max_pool(); break;
      default: convolution();
    }
  }
  XnnpackLayer(const XnnpackLayer&) = delete;
  XnnpackLayer& operator=(const XnnpackLayer&) = delete;
  ~XnnpackLayer() { xnn_delete_operator(op_); }

  void run() const { check_xnnpack(xnn_run_operator(op_, nullptr)); }

 private:
  // Converts to whichever pointer a function wants.
  struct Data {
    const void* data;

    template <class T>
    operator T*() const {
      return static_cast<T*>(const_cast<void*>(data));
    }
  };

  bool is_unsigned() const { return data_.type == OperandType::TensorQuant8; }

  // Calls the function with the arguments that say how a sum of products is stored, between others.
  template <class Call>
  void create_sum(Call call, auto floats, auto unsigned_codes, auto signed_codes) {
    const auto& [type, input, weights, bias, output, scale, output_scale, zero, weights_zero] =
        data_;
    if (is_float(type)) {
      call(floats, Data{weights}, Data{bias}, -INFINITY, INFINITY);
    } else if (is_unsigned()) {
      call(unsigned_codes, zero, scale, weights_zero, scale, Data{weights}, Data{bias}, zero,
           output_scale, 0, 255);
    } else {
      call(signed_codes, zero, scale, scales_.data(), Data{weights}, Data{bias}, zero, output_scale,
           -128, 127);
    }
  }

  void by_type(auto call, auto floats, auto unsigned_codes, auto signed_codes) const {
    is_float(data_.type) ? call(floats) : is_unsigned() ? call(unsigned_codes) : call(signed_codes);
  }

  void* workspace() {
    size_t room = workspace_size_ + workspace_alignment_ + XNN_EXTRA_BYTES;
    workspace_.resize(room);
    void* start = workspace_.data();
    return std::align(std::max<size_t>(workspace_alignment_, 1), workspace_size_, start, room);
  }

  void dense() {
    const int64_t inputs = layer_.channels;
    const int64_t outputs = layer_.out_channels;
    create_sum(
        [&](auto create, auto... stored) {
          check_xnnpack(
              create(inputs, outputs, inputs, outputs, stored..., 0, nullptr, nullptr, &op_));
        },
        xnn_create_fully_connected_nc_f32, xnn_create_fully_connected_nc_qu8,
        xnn_create_fully_connected_nc_qs8_qc8w);
    by_type([&](auto reshape) { check_xnnpack(reshape(op_, layer_.size, nullptr)); },
            xnn_reshape_fully_connected_nc_f32, xnn_reshape_fully_connected_nc_qu8,
            xnn_reshape_fully_connected_nc_qs8_qc8w);
    by_type([&](auto setup) { check_xnnpack(setup(op_, Data{data_.input}, Data{data_.output})); },
            xnn_setup_fully_connected_nc_f32, xnn_setup_fully_connected_nc_qu8,
            xnn_setup_fully_connected_nc_qs8_qc8w);
  }

  void batched() {
    const size_t batches = Layer::kBatches;
    check_xnnpack(xnn_create_batch_matrix_multiply_nc_f32(0, &op_));
    check_xnnpack(xnn_reshape_batch_matrix_multiply_nc_f32(
        op_, 1, &batches, &batches, layer_.size, layer_.channels, layer_.out_channels,
        &workspace_size_, &workspace_alignment_, nullptr));
    check_xnnpack(xnn_setup_batch_matrix_multiply_nc_f32(op_, workspace(), Data{data_.input},
                                                         Data{data_.weights}, Data{data_.output}));
  }

  // Calls the function with the window's padding, size and strides before the other arguments.
  void create_window(auto create, auto... others) {
    const int64_t before = layer_.before();
    const int64_t after = layer_.after();
    check_xnnpack(create(before, after, after, before, layer_.taps, layer_.taps, layer_.stride,
                         layer_.stride, others..., &op_));
  }

  void convolution() {
    const bool depthwise = layer_.kind == Layer::Kind::Depthwise;
    const int64_t inputs = layer_.channels;
    const int64_t outputs = layer_.out_channels;
    const int64_t groups = depthwise ? inputs : 1;
    create_sum(
        [&](auto create, auto... stored) {
          create_window(create, 1, 1, groups, inputs / groups, outputs / groups, inputs, outputs,
                        stored..., depthwise ? XNN_FLAG_DEPTHWISE_CONVOLUTION : 0, nullptr,
                        nullptr);
        },
        xnn_create_convolution2d_nhwc_f32, xnn_create_convolution2d_nhwc_qu8,
        xnn_create_convolution2d_nhwc_qs8_qc8w);
    by_type(
        [&](auto reshape) {
          check_xnnpack(reshape(op_, 1, layer_.size, layer_.size, &workspace_size_,
                                &workspace_alignment_, nullptr, nullptr, nullptr));
        },
        xnn_reshape_convolution2d_nhwc_f32, xnn_reshape_convolution2d_nhwc_qu8,
        xnn_reshape_convolution2d_nhwc_qs8_qc8w);
    by_type(
        [&](auto setup) {
          check_xnnpack(setup(op_, workspace(), Data{data_.input}, Data{data_.output}));
        },
        xnn_setup_convolution2d_nhwc_f32, xnn_setup_convolution2d_nhwc_qu8,
        xnn_setup_convolution2d_nhwc_qs8_qc8w);
  }

  void average_pool() {
    const int64_t channels = layer_.channels;
    create_window(xnn_create_average_pooling2d_nhwc_f32, -INFINITY, INFINITY, 0);
    check_xnnpack(xnn_reshape_average_pooling2d_nhwc_f32(
        op_, 1, layer_.size, layer_.size, channels, channels, channels, &workspace_size_,
        &workspace_alignment_, nullptr, nullptr, nullptr));
    check_xnnpack(xnn_setup_average_pooling2d_nhwc_f32(op_, workspace(), Data{data_.input},
                                                       Data{data_.output}));
  }

  void max_pool() {
    const int64_t channels = layer_.channels;
    const Range range =
        is_float(data_.type) ? Range{-INFINITY, INFINITY} : stored_range(data_.type);
    by_type([&](auto create) { create_window(create, 1, 1, range.lowest, range.highest, 0); },
            xnn_create_max_pooling2d_nhwc_f32, xnn_create_max_pooling2d_nhwc_u8,
            xnn_create_max_pooling2d_nhwc_s8);
    by_type(
        [&](auto reshape) {
          check_xnnpack(reshape(op_, 1, layer_.size, layer_.size, channels, channels, channels,
                                nullptr, nullptr, nullptr));
        },
        xnn_reshape_max_pooling2d_nhwc_f32, xnn_reshape_max_pooling2d_nhwc_u8,
        xnn_reshape_max_pooling2d_nhwc_s8);
    by_type([&](auto setup) { check_xnnpack(setup(op_, Data{data_.input}, Data{data_.output})); },
            xnn_setup_max_pooling2d_nhwc_f32, xnn_setup_max_pooling2d_nhwc_u8,
            xnn_setup_max_pooling2d_nhwc_s8);
  }

  Layer layer_;
  LayerData data_;
  std::vector<float> scales_;
  xnn_operator_t op_ = nullptr;
  size_t workspace_size_ = 0;
  size_t workspace_alignment_ = 1;
  Bytes workspace_;
};

Job xnnpack_job(const Layer& layer, const LayerData& data) {
  check_xnnpack(xnn_initialize(nullptr));
  return [peer = std::make_shared<XnnpackLayer>(layer, data)] { peer->run(); };
}

// It has no batched product of codes, and its average of codes counts the padding.
bool xnnpack_has(const Layer& layer, OperandType type) {
  return is_float(type) ||
         (layer.kind != Layer::Kind::Batched && layer.kind != Layer::Kind::AveragePool);
}

// Only its library's name tells its version.
[[maybe_unused]] const bool xnnpack_added = [] {
  add_peer("XNNPACK", "(" PEER_LIBRARY ")", xnnpack_job, xnnpack_has);
  return true;
}();

}  // namespace
}  // namespace nnconform::bench
