// Functions of one element.
#include <cmath>

#include "drivers/engines/xnnpack/operators.h"

namespace nnconform::engines::xnn {
namespace {

using Unary = std::function<Tensor(Operators&, const Tensor&, const Format&)>;
using UnaryByType = std::map<int32_t, Unary>;

template <class Make, class SetUp, class... Parameters>
Unary unary(Make* make, SetUp* set_up, Parameters... parameters) {
  return [=](Operators& xnn, const Tensor& x, const Format& format) {
    Tensor y = xnn.allocate(format, x.extents);
    xnn.add(create(make, dense(1), parameters..., kNoFlags), setup(set_up, x.count(), x, y));
    return y;
  };
}

template <class Make, class SetUp>
Unary table_lookup(Make* make, SetUp* set_up) {
  return [=](Operators& xnn, const Tensor& x, const Format& format) {
    const Tensor y = x.viewed_as(format);
    return unary(make, set_up, quantization(x), quantization(y), no_bounds(y))(xnn, x, format);
  };
}

Translation mapping(const UnaryByType& operators) {
  return [operators](Operators& xnn, const Operation& op) {
    const Tensor x = xnn.read_for(operators, op.input("input"));
    return operators.at(x.type())(xnn, x, result_format(x, op));
  };
}

Tensor clamped(Operators& xnn, const Tensor& x, Range range) {
  const auto by = [&](auto* make, auto* set_up) {
    return unary(make, set_up, bounds(range, x))(xnn, x, x.format);
  };
  switch (x.type()) {
    case kF16: return by(xnn_create_clamp_nc_f16, xnn_setup_clamp_nc_f16);
    case kQU8: return by(xnn_create_clamp_nc_u8, xnn_setup_clamp_nc_u8);
    case kQS8: return by(xnn_create_clamp_nc_s8, xnn_setup_clamp_nc_s8);
    default: return by(xnn_create_clamp_nc_f32, xnn_setup_clamp_nc_f32);
  }
}

Translation clamp(Activation activation) {
  return [=](Operators& xnn, const Operation& op) {
    return clamped(xnn, xnn.read(op.input("input")), plan::range_of(activation));
  };
}

Tensor elu(Operators& xnn, const Operation& op) {
  return unary(xnn_create_elu_nc_f32, xnn_setup_elu_nc_f32, op.real("alpha"))(
      xnn, xnn.read_wide(op.input("input")), {});
}

// There is no operator for floats, but tanh x = 2 sigmoid(2 x) - 1.
Tensor float_tanh(Operators& xnn, const Tensor& x, const Format& format) {
  const Tensor two = xnn.floats({2});
  const Tensor sigmoid = unary(xnn_create_sigmoid_nc_f32, xnn_setup_sigmoid_nc_f32)(
      xnn, multiplied(xnn, x, two), format);
  return added(xnn, multiplied(xnn, sigmoid, two), xnn.floats({-1}));
}

// Codes stand for themselves, and a fraction is dropped.
Tensor cast(Operators& xnn, const Operation& op) {
  const Tensor x = xnn.read(op.input("input"));
  const Format format = plan::format_of(op.output());
  if (x.type() == format.type) return xnn.copy(x).viewed_as(format);
  const Tensor wide = xnn.convert(x.viewed_as(x.format.unscaled()), {});
  if (format.is_float()) return xnn.convert(wide, format);
  const Tensor whole =
      unary(xnn_create_truncation_nc_f32, xnn_setup_truncation_nc_f32)(xnn, wide, {});
  return xnn.convert(whole, format.unscaled()).viewed_as(format);
}

}  // namespace

Tensor squared(Operators& xnn, const Tensor& input) {
  return unary(xnn_create_square_nc_f32, xnn_setup_square_nc_f32)(xnn, input, {});
}

Tensor square_root(Operators& xnn, const Tensor& input, Range range) {
  const Tensor root =
      unary(xnn_create_square_root_nc_f32, xnn_setup_square_root_nc_f32)(xnn, input, {});
  return std::isinf(range.high) ? root : clamped(xnn, root, range);
}

Translations unary_translations() {
  return {
      {"ABS", mapping({{kF32, unary(xnn_create_abs_nc_f32, xnn_setup_abs_nc_f32)}})},
      {"CAST", cast},
      {"ELU", elu},
      {"FLOOR", mapping({{kF32, unary(xnn_create_floor_nc_f32, xnn_setup_floor_nc_f32)}})},
      {"HARD_SWISH",
       mapping({{kF32, unary(xnn_create_hardswish_nc_f32, xnn_setup_hardswish_nc_f32)},
                {kF16, unary(xnn_create_hardswish_nc_f16, xnn_setup_hardswish_nc_f16)}})},
      {"LOGISTIC",
       mapping({{kF32, unary(xnn_create_sigmoid_nc_f32, xnn_setup_sigmoid_nc_f32)},
                {kQU8, table_lookup(xnn_create_sigmoid_nc_qu8, xnn_setup_sigmoid_nc_qu8)},
                {kQS8, table_lookup(xnn_create_sigmoid_nc_qs8, xnn_setup_sigmoid_nc_qs8)}})},
      {"NEG", mapping({{kF32, unary(xnn_create_negate_nc_f32, xnn_setup_negate_nc_f32)}})},
      {"RELU", clamp(Activation::Relu)},
      {"RELU1", clamp(Activation::Relu1)},
      {"RELU6", clamp(Activation::Relu6)},
      {"SQRT",
       mapping({{kF32, unary(xnn_create_square_root_nc_f32, xnn_setup_square_root_nc_f32)}})},
      {"TANH", mapping({{kF32, float_tanh},
                        {kQU8, table_lookup(xnn_create_tanh_nc_qu8, xnn_setup_tanh_nc_qu8)},
                        {kQS8, table_lookup(xnn_create_tanh_nc_qs8, xnn_setup_tanh_nc_qs8)}})},
  };
}

}  // namespace nnconform::engines::xnn
