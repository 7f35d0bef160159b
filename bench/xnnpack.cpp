#include <xnnpack.h>

#include <cmath>

#include "bench/layer.h"

namespace nnconform::bench {
namespace {

void check_xnnpack(xnn_status status) {
  if (status != xnn_status_success) {
    throw std::runtime_error("XNNPACK failed with status " + std::to_string(status));
  }
}

xnn_operator_t xnnpack_operator(const Layer& layer, const LayerData& data) {
  const auto [name, kind, size, channels, out_channels, taps, stride] = layer;
  const int64_t before = layer.before();
  const int64_t after = layer.after();
  xnn_operator_t op = nullptr;
  if (kind == Layer::Kind::Dense) {
    check_xnnpack(xnn_create_fully_connected_nc_f32(channels, out_channels, channels, out_channels,
                                                    data.weights, data.bias, -INFINITY, INFINITY, 0,
                                                    &op));
    check_xnnpack(xnn_setup_fully_connected_nc_f32(op, size, data.input, data.output, nullptr));
  } else if (kind == Layer::Kind::AveragePool) {
    check_xnnpack(xnn_create_average_pooling2d_nhwc_f32(before, after, after, before, taps, taps,
                                                        stride, stride, channels, channels,
                                                        channels, -INFINITY, INFINITY, 0, &op));
    check_xnnpack(
        xnn_setup_average_pooling2d_nhwc_f32(op, 1, size, size, data.input, data.output, nullptr));
  } else if (kind == Layer::Kind::MaxPool) {
    check_xnnpack(xnn_create_max_pooling2d_nhwc_f32(before, after, after, before, taps, taps,
                                                    stride, stride, 1, 1, channels, channels,
                                                    channels, -INFINITY, INFINITY, 0, &op));
    check_xnnpack(
        xnn_setup_max_pooling2d_nhwc_f32(op, 1, size, size, data.input, data.output, nullptr));
  } else {
    const bool depthwise = kind == Layer::Kind::Depthwise;
    const int64_t groups = depthwise ? channels : 1;
    check_xnnpack(xnn_create_convolution2d_nhwc_f32(
        before, after, after, before, taps, taps, stride, stride, 1, 1, groups, channels / groups,
        out_channels / groups, channels, out_channels, data.weights, data.bias, -INFINITY, INFINITY,
        depthwise ? XNN_FLAG_DEPTHWISE_CONVOLUTION : 0, &op));
    check_xnnpack(
        xnn_setup_convolution2d_nhwc_f32(op, 1, size, size, data.input, data.output, nullptr));
  }
  return op;
}

}  // namespace

Job xnnpack_job(const Layer& layer, const LayerData& data) {
  check_xnnpack(xnn_initialize(nullptr));
  const std::shared_ptr<xnn_operator> op(xnnpack_operator(layer, data), xnn_delete_operator);
  return [op] { check_xnnpack(xnn_run_operator(op.get(), nullptr)); };
}

}  // namespace nnconform::bench
