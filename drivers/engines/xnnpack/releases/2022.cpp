// Each function and type of element has an operator of its own.
#include "drivers/engines/xnnpack/release.h"

namespace nnconform::engines::xnn {
namespace {

Unary unary(auto functions, auto... parameters) {
  return [=](Operators& xnn, const Tensor& x, const Format& format) {
    Tensor y = xnn.allocate(format, x.extents);
    xnn.add(functions.call(flattened(dense(1), parameters..., kNoFlags), x.count(), x, y));
    return y;
  };
}

Unary table_lookup(auto functions) {
  return [=](Operators& xnn, const Tensor& x, const Format& format) {
    const Tensor y = x.viewed_as(format);
    return unary(functions, quantization(x), quantization(y), no_bounds(y))(xnn, x, format);
  };
}

// What an operator on two tensors takes when it is created.
enum class Takes { Nothing, Bounds, Quantization };

template <Takes kTakes>
Binary binary(auto functions) {
  return [=](Operators& xnn, const Tensor& a, const Tensor& b, const Format& format,
             [[maybe_unused]] Range range) {
    Tensor y = allocate_broadcast(xnn, a, b, format);
    if (y.count() == 0) return y;  // Its broadcasting takes no extent of 0.
    const auto add = [&](const auto&... parameters) {
      xnn.add(
          functions.call(flattened(parameters..., kNoFlags), shape_of(a), shape_of(b), a, b, y));
    };
    if constexpr (kTakes == Takes::Nothing) {
      add();
    } else if constexpr (kTakes == Takes::Bounds) {
      add(bounds(range, y));
    } else {
      add(quantization(a), quantization(b), quantization(y), bounds(range, y));
    }
    return y;
  };
}

// There is no operator for floats, but tanh x = 2 sigmoid(2 x) - 1.
Tensor float_tanh(Operators& xnn, const Tensor& x, const Format& /*format*/) {
  const auto doubled = [&](const Tensor& values) {
    return in_float32(xnn, Arithmetic::Multiply, values, xnn.floats({2}));
  };
  const Tensor sigmoid = in_float32(xnn, Function::Sigmoid, doubled(x));
  return in_float32(xnn, Arithmetic::Add, doubled(sigmoid), xnn.floats({-1}));
}

Tensor reciprocal_root(Operators& xnn, const Tensor& x, const Format& /*format*/) {
  return in_float32(xnn, Arithmetic::Divide, xnn.floats({1}),
                    in_float32(xnn, Function::SquareRoot, x));
}

// The operator has one slope for each cell of the last axis.
Binary prelu(auto functions) {
  return [=](Operators& xnn, const Tensor& x, const Tensor& slopes, const Format& format,
             Range /*range*/) {
    const uint32_t channels = x.extents.back();
    if (slopes.count() == channels && slopes.extents.back() == channels) {
      Tensor y = xnn.allocate(format, plan::broadcast_extents(x, slopes));
      xnn.add(
          functions.call(flattened(dense(channels), slopes, kNoFlags), x.count() / channels, x, y));
      return y;
    }
    using enum Arithmetic;
    const Tensor wide = xnn.widen(x);
    const Tensor zero = xnn.floats({0});
    const Tensor negative = in_float32(xnn, Minimum, wide, zero);
    return in_float32(xnn, Add, in_float32(xnn, Maximum, wide, zero),
                      in_float32(xnn, Multiply, negative, xnn.widen(slopes)));
  };
}

}  // namespace

UnaryByType operators_of(Function function) {
  using enum Function;
  switch (function) {
    case Abs: return {{kF32, unary(XNN_OPERATOR(abs_nc_f32))}};
    case Floor: return {{kF32, unary(XNN_OPERATOR(floor_nc_f32))}};
    case HardSwish:
      return {{kF32, unary(XNN_OPERATOR(hardswish_nc_f32))},
              {kF16, unary(XNN_OPERATOR(hardswish_nc_f16))}};
    case Negate: return {{kF32, unary(XNN_OPERATOR(negate_nc_f32))}};
    case Rsqrt: return {{kF32, reciprocal_root}};
    case Sigmoid:
      return {{kF32, unary(XNN_OPERATOR(sigmoid_nc_f32))},
              {kQU8, table_lookup(XNN_OPERATOR(sigmoid_nc_qu8))},
              {kQS8, table_lookup(XNN_OPERATOR(sigmoid_nc_qs8))}};
    case Square: return {{kF32, unary(XNN_OPERATOR(square_nc_f32))}};
    case SquareRoot: return {{kF32, unary(XNN_OPERATOR(square_root_nc_f32))}};
    case Tanh:
      return {{kF32, float_tanh},
              {kQU8, table_lookup(XNN_OPERATOR(tanh_nc_qu8))},
              {kQS8, table_lookup(XNN_OPERATOR(tanh_nc_qs8))}};
    case Truncate: return {{kF32, unary(XNN_OPERATOR(truncation_nc_f32))}};
    default: return {};
  }
}

BinaryByType operators_of(Arithmetic arithmetic) {
  using enum Arithmetic;
  using enum Takes;
  switch (arithmetic) {
    case Add:
      return {{kF32, binary<Bounds>(XNN_OPERATOR(add_nd_f32))},
              {kF16, binary<Bounds>(XNN_OPERATOR(add_nd_f16))},
              {kQU8, binary<Quantization>(XNN_OPERATOR(add_nd_qu8))},
              {kQS8, binary<Quantization>(XNN_OPERATOR(add_nd_qs8))}};
    case Divide: return {{kF32, binary<Bounds>(XNN_OPERATOR(divide_nd_f32))}};
    case Maximum: return {{kF32, binary<Nothing>(XNN_OPERATOR(maximum_nd_f32))}};
    case Minimum: return {{kF32, binary<Nothing>(XNN_OPERATOR(minimum_nd_f32))}};
    case Multiply:
      return {{kF32, binary<Bounds>(XNN_OPERATOR(multiply_nd_f32))},
              {kF16, binary<Bounds>(XNN_OPERATOR(multiply_nd_f16))},
              {kQU8, binary<Quantization>(XNN_OPERATOR(multiply_nd_qu8))},
              {kQS8, binary<Quantization>(XNN_OPERATOR(multiply_nd_qs8))}};
    case Prelu:
      return {{kF32, prelu(XNN_OPERATOR(prelu_nc_f32))}, {kF16, prelu(XNN_OPERATOR(prelu_nc_f16))}};
    case Subtract:
      return {{kF32, binary<Bounds>(XNN_OPERATOR(subtract_nd_f32))},
              {kQU8, binary<Quantization>(XNN_OPERATOR(subtract_nd_qu8))},
              {kQS8, binary<Quantization>(XNN_OPERATOR(subtract_nd_qs8))}};
  }
  return {};
}

UnaryByType elu_operators(float alpha) { return {{kF32, unary(XNN_OPERATOR(elu_nc_f32), alpha)}}; }

Tensor clamped(Operators& xnn, const Tensor& x, Range range) {
  const auto by = [&](auto functions) {
    return unary(functions, bounds(range, x))(xnn, x, x.format);
  };
  switch (x.type()) {
    case kF16: return by(XNN_OPERATOR(clamp_nc_f16));
    case kQU8: return by(XNN_OPERATOR(clamp_nc_u8));
    case kQS8: return by(XNN_OPERATOR(clamp_nc_s8));
    default: return by(XNN_OPERATOR(clamp_nc_f32));
  }
}

Tensor converted(Operators& xnn, const Tensor& x, const Format& format) {
  const auto by = [&](auto functions, auto... parameters) {
    return unary(functions, parameters...)(xnn, x, format);
  };
  const Format& narrow = x.type() == kF32 ? format : x.format;
  const std::tuple scaling(narrow.scale, narrow.zero_point);
  switch (x.type()) {
    case kF16: return by(XNN_OPERATOR(convert_nc_f16_f32));
    case kQU8: return by(XNN_OPERATOR(convert_nc_qu8_f32), scaling);
    case NNC_TENSOR_QUANT8_SYMM:
    case kQS8: return by(XNN_OPERATOR(convert_nc_qs8_f32), scaling);
    default: break;
  }
  const auto all_codes = no_bounds(x.viewed_as(format));
  switch (format.type) {
    case kF16: return by(XNN_OPERATOR(convert_nc_f32_f16));
    case kQU8: return by(XNN_OPERATOR(convert_nc_f32_qu8), scaling, all_codes);
    case kQS8: return by(XNN_OPERATOR(convert_nc_f32_qs8), scaling, all_codes);
    default: throw Unsupported("XNNPACK computes only with floats and 8-bit codes");
  }
}

Call mean_call(const Tensor& x, const Tensor& y) {
  const auto by = [&](auto functions, const auto&... scaling) {
    return functions.call(flattened(dense(x.extents[2]), scaling..., no_bounds(y), kNoFlags),
                          x.extents[0], x.extents[1], x, y);
  };
  const auto scaling = flattened(quantization(x), quantization(y));
  switch (x.type()) {
    case kF16: return by(XNN_OPERATOR(global_average_pooling_nwc_f16));
    case kQU8: return by(XNN_OPERATOR(global_average_pooling_nwc_qu8), scaling);
    case kQS8: return by(XNN_OPERATOR(global_average_pooling_nwc_qs8), scaling);
    default: return by(XNN_OPERATOR(global_average_pooling_nwc_f32));
  }
}

}  // namespace nnconform::engines::xnn
