// One operator serves every function and type of element.
#include <cmath>

#include "drivers/engines/xnnpack/release.h"

namespace nnconform::engines::xnn {
namespace {

xnn_datatype datatype_of(const Tensor& tensor) {
  switch (tensor.type()) {
    case kF32: return xnn_datatype_fp32;
    case kF16: return xnn_datatype_fp16;
    case kQU8: return xnn_datatype_quint8;
    case NNC_TENSOR_QUANT8_SYMM:
    case kQS8: return xnn_datatype_qint8;
    case NNC_TENSOR_INT32: return xnn_datatype_int32;
    default: throw Unsupported("XNNPACK has no such type of element");
  }
}

// A list, so that its address is passed.
std::vector<xnn_quantization_params> scaling_of(const Tensor& tensor) {
  return {{tensor.format.zero_point, tensor.format.is_quantized() ? tensor.format.scale : 1}};
}

Unary unary(xnn_unary_operator function, xnn_unary_params parameters = {}) {
  return [=](Operators& xnn, const Tensor& x, const Format& format) {
    Tensor y = xnn.allocate(format, x.extents);
    const auto fixed = flattened(function, datatype_of(x), datatype_of(y), std::vector{parameters},
                                 scaling_of(x), scaling_of(y), kNoFlags);
    xnn.add(XNN_OPERATOR(unary_elementwise_nc).call(fixed, flattened(x.count(), dense(1)), x, y));
    return y;
  };
}

Binary binary(xnn_binary_operator arithmetic) {
  return [=](Operators& xnn, const Tensor& a, const Tensor& b, const Format& format, Range range) {
    Tensor y = allocate_broadcast(xnn, a, b, format);
    if (y.count() == 0) return y;  // Its broadcasting takes no extent of 0.
    const auto fixed = flattened(arithmetic, datatype_of(a), scaling_of(a), scaling_of(b),
                                 scaling_of(y), kNoFlags);
    xnn.add(XNN_OPERATOR(binary_elementwise_nd)
                .call(fixed, flattened(shape_of(a), shape_of(b)), a, b, y));
    return std::isinf(range.low) ? y : clamped(xnn, y, range);
  };
}

template <class Operator>
std::map<int32_t, Operator> for_all_types(const Operator& op) {
  return {{kF32, op}, {kF16, op}, {kQU8, op}, {kQS8, op}, {NNC_TENSOR_INT32, op}};
}

// There is no such operator, but it is the floor above zero and the ceiling below.
Tensor truncated(Operators& xnn, const Tensor& x, const Format& /*format*/) {
  const Tensor up = unary(xnn_unary_ceiling)(xnn, x, {});
  return in_float32(xnn, Arithmetic::Maximum, in_float32(xnn, Function::Floor, x),
                    in_float32(xnn, Arithmetic::Minimum, up, xnn.floats({0})));
}

}  // namespace

UnaryByType operators_of(Function function) {
  using enum Function;
  static const std::map<Function, xnn_unary_operator> codes = {
      {Abs, xnn_unary_abs},
      {Exp, xnn_unary_exp},
      {Floor, xnn_unary_floor},
      {HardSwish, xnn_unary_hardswish},
      {Log, xnn_unary_log},
      {Negate, xnn_unary_negate},
      {Rsqrt, xnn_unary_reciprocal_square_root},
      {Sigmoid, xnn_unary_sigmoid},
      {Square, xnn_unary_square},
      {SquareRoot, xnn_unary_square_root},
      {Tanh, xnn_unary_tanh}};
  if (function == Truncate) return {{kF32, truncated}};
  return for_all_types(unary(codes.at(function)));
}

BinaryByType operators_of(Arithmetic arithmetic) {
  using enum Arithmetic;
  static const std::map<Arithmetic, xnn_binary_operator> codes = {
      {Add, xnn_binary_add},           {Divide, xnn_binary_divide},
      {Maximum, xnn_binary_maximum},   {Minimum, xnn_binary_minimum},
      {Multiply, xnn_binary_multiply}, {Prelu, xnn_binary_prelu},
      {Subtract, xnn_binary_subtract}};
  return for_all_types(binary(codes.at(arithmetic)));
}

UnaryByType elu_operators(float alpha) {
  return for_all_types(unary(xnn_unary_elu, {.elu = {alpha}}));
}

Tensor clamped(Operators& xnn, const Tensor& x, Range range) {
  return unary(xnn_unary_clamp, {.clamp = {range.low, range.high}})(xnn, x, x.format);
}

Tensor converted(Operators& xnn, const Tensor& x, const Format& format) {
  return unary(xnn_unary_convert)(xnn, x, format);
}

Call mean_call(const Tensor& x, const Tensor& y) {
  const std::vector<int64_t> axes = {1};
  const auto fixed =
      flattened(xnn_reduce_mean, datatype_of(x), scaling_of(x), scaling_of(y), kNoFlags);
  const auto shapes = flattened(axes.size(), axes, shape_of(x));
  const Functions reduce = XNN_OPERATOR(reduce_nd);
  // It asks for a workspace for float32 too, but takes one as the sign to convert its sums.
  if (x.type() == kF32) return reduce.call(fixed, flattened(shapes, kNoReport), nullptr, x, y);
  return reduce.call_with_workspace(fixed, shapes, std::tuple(), x, y);
}

}  // namespace nnconform::engines::xnn
