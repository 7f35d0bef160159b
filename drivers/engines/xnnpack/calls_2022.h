// XNNPACK of February 2022: an operator is created with its channels, and set up with the rest of
// its shapes and its data.
#pragma once

#include "drivers/engines/xnnpack/operators.h"

#define XNN_OPERATOR(name) Functions("xnn_create_" #name, xnn_create_##name, xnn_setup_##name)
#define XNN_PER_CHANNEL_CONVOLUTION XNN_OPERATOR(convolution2d_nhwc_qc8)

namespace nnconform::engines::xnn {

inline constexpr const char* kRelease = "2022-02";

template <class Make, class SetUp>
struct Functions {
  Functions(const char* name, Make* make, SetUp* set_up) : name(name), make(make), set_up(set_up) {}

  // `fixed` ends with the flags.
  template <class Fixed, class... Arguments>
  Call call(const Fixed& fixed, const Arguments&... arguments) const {
    return {create(make, fixed),
            [=, set_up = set_up](plan::Memory& memory, xnn_operator_t op, pthreadpool_t threads) {
              return call_with(memory, set_up, op, arguments..., threads);
            },
            call_text(name, fixed, arguments...)};
  }

  const char* name;
  Make* make;
  SetUp* set_up;
};

Call convolution_call(auto functions, const auto& parameters, uint32_t flags, const Tensor& x,
                      const Tensor& y) {
  return functions.call(flattened(parameters, flags), batch_and_size(x), x, y);
}

Call deconvolution_call(auto functions, const auto& parameters, auto lengthening, const Tensor& x,
                        const Tensor& y) {
  return functions.call(flattened(parameters, kNoFlags), batch_and_size(x), lengthening, x, y);
}

Call fully_connected_call(auto functions, const auto& parameters, const Tensor& x,
                          const Tensor& y) {
  return functions.call(flattened(parameters, kNoFlags), y.extents[0], x, y);
}

Call max_pool_call(auto functions, auto window, auto values, const Tensor& x, const Tensor& y) {
  return functions.call(flattened(window, dense(x.extents[3]), values, kNoFlags), batch_and_size(x),
                        x, y);
}

Call average_pool_call(auto functions, auto window, auto values, const Tensor& x, const Tensor& y) {
  return max_pool_call(functions, window, values, x, y);
}

Call resize_call(auto functions, uint32_t flags, const Tensor& x, const Tensor& y) {
  return functions.call(flattened(dense(x.extents[3]), flags), batch_and_size(x), y.extents[1],
                        y.extents[2], x, y);
}

Call depth_to_space_call(auto functions, uint32_t block, const Tensor& x, const Tensor& y) {
  return functions.call(flattened(y.extents[3], x.extents[3], y.extents[3], block, kNoFlags),
                        batch_and_size(x), x, y);
}

Call copy_call(auto functions, size_t rows, auto length_and_strides, const Tensor& x,
               const Tensor& y) {
  return functions.call(flattened(length_and_strides, kNoFlags), rows, x, y);
}

Call softmax_call(auto functions, auto scaling, size_t rows, const Tensor& x, const Tensor& y) {
  return functions.call(flattened(dense(x.extents.back()), scaling, kNoFlags), rows, x, y);
}

// For a channel shuffle or a padding.
Call plain_call(auto functions, const auto& parameters, const auto& shapes, const Tensor& x,
                const Tensor& y) {
  return functions.call(flattened(parameters, kNoFlags), shapes, x, y);
}

}  // namespace nnconform::engines::xnn
