// XNNPACK of November 2024: an operator is created, reshaped with its shapes, and set up with its
// data.
#pragma once

#include "drivers/engines/xnnpack/operators.h"

#define XNN_OPERATOR(name) \
  Functions("xnn_create_" #name, xnn_create_##name, xnn_reshape_##name, xnn_setup_##name)
#define XNN_PER_CHANNEL_CONVOLUTION XNN_OPERATOR(convolution2d_nhwc_qs8_qc8w)
#define XNN_PER_CHANNEL_DECONVOLUTION XNN_OPERATOR(deconvolution2d_nhwc_qs8_qc8w)

namespace nnconform::engines::xnn {

inline constexpr const char* kRelease = "2024-11";

// For code and for weights.
inline constexpr std::tuple kNoCaches(nullptr, nullptr);
// Reshaping can report the output's height and width, which the adapter knows.
inline constexpr std::tuple kNoReport(nullptr, nullptr);

template <class Make, class Reshape, class SetUp>
struct Functions {
  Functions(const char* name, Make* make, Reshape* reshape, SetUp* set_up)
      : name(name), make(make), reshape(reshape), set_up(set_up) {}

  template <class Fixed, class Shapes, class... Data>
  Call call(const Fixed& fixed, const Shapes& shapes, const Data&... data) const {
    return {create(make, fixed),
            [=, *this](plan::Memory& memory, xnn_operator_t op, pthreadpool_t threads) {
              const xnn_status status = call_with(memory, reshape, op, shapes, threads);
              return status == xnn_status_success ? call_with(memory, set_up, op, data...) : status;
            },
            call_text(name, fixed, shapes, data...)};
  }

  template <class Fixed, class Shapes, class Report>
  Call call_with_workspace(const Fixed& fixed, const Shapes& shapes, const Report& report,
                           const Tensor& x, const Tensor& y) const {
    return {create(make, fixed),
            [=, *this](plan::Memory& memory, xnn_operator_t op, pthreadpool_t threads) {
              size_t size = 0;
              size_t alignment = 1;
              const xnn_status status =
                  call_with(memory, reshape, op, shapes, &size, &alignment, report, threads);
              if (status != xnn_status_success) return status;
              return call_with(memory, set_up, op, memory.scratch(size, alignment), x, y);
            },
            call_text(name, fixed, shapes, x, y)};
  }

  const char* name;
  Make* make;
  Reshape* reshape;
  SetUp* set_up;
};

inline auto dense_image(const Tensor& x) {
  return flattened(batch_and_size(x), dense(x.extents[3]));
}

Call convolution_call(auto functions, const auto& parameters, uint32_t flags, const Tensor& x,
                      const Tensor& y) {
  return functions.call_with_workspace(flattened(parameters, flags, kNoCaches), batch_and_size(x),
                                       kNoReport, x, y);
}

Call deconvolution_call(auto functions, const auto& parameters, auto lengthening, const Tensor& x,
                        const Tensor& y) {
  return functions.call(flattened(parameters, kNoFlags, kNoCaches),
                        flattened(batch_and_size(x), lengthening, kNoReport), x, y);
}

Call fully_connected_call(auto functions, const auto& parameters, const Tensor& x,
                          const Tensor& y) {
  return functions.call(flattened(parameters, kNoFlags, kNoCaches), y.extents[0], x, y);
}

Call max_pool_call(auto functions, auto window, auto values, const Tensor& x, const Tensor& y) {
  return functions.call(flattened(window, values, kNoFlags), flattened(dense_image(x), kNoReport),
                        x, y);
}

Call average_pool_call(auto functions, auto window, auto values, const Tensor& x, const Tensor& y) {
  return functions.call_with_workspace(flattened(window, values, kNoFlags), dense_image(x),
                                       kNoReport, x, y);
}

Call resize_call(auto functions, uint32_t flags, const Tensor& x, const Tensor& y) {
  return functions.call_with_workspace(flattened(y.extents[1], y.extents[2], flags), dense_image(x),
                                       std::tuple(), x, y);
}

Call depth_to_space_call(auto functions, uint32_t block, const Tensor& x, const Tensor& y) {
  return functions.call(flattened(block, kNoFlags),
                        flattened(batch_and_size(x), x.extents[3], kNoReport, nullptr), x, y);
}

Call copy_call(auto functions, size_t rows, auto length_and_strides, const Tensor& x,
               const Tensor& y) {
  return functions.call(kNoFlags, flattened(rows, length_and_strides), x, y);
}

Call softmax_call(auto functions, auto scaling, size_t rows, const Tensor& x, const Tensor& y) {
  return functions.call(flattened(scaling, kNoFlags), flattened(dense(x.extents.back()), rows), x,
                        y);
}

// For a channel shuffle or a padding.
Call plain_call(auto functions, const auto& parameters, const auto& shapes, const Tensor& x,
                const Tensor& y) {
  return functions.call(flattened(parameters, kNoFlags), shapes, x, y);
}

}  // namespace nnconform::engines::xnn
