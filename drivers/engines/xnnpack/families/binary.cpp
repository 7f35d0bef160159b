// Arithmetic on two tensors, with broadcasting, and the functions that are made of it.
#include "drivers/engines/xnnpack/operators.h"

namespace nnconform::engines::xnn {
namespace {

using Binary =
    std::function<Tensor(Operators&, const Tensor&, const Tensor&, const Format&, Range)>;
using BinaryByType = std::map<int32_t, Binary>;

// What an operator takes when it is created.
enum class Takes { Nothing, Bounds, Quantization };

template <Takes kTakes, class Make, class SetUp>
Binary binary(Make* make, SetUp* set_up) {
  return [=](Operators& xnn, const Tensor& a, const Tensor& b, const Format& format,
             [[maybe_unused]] Range range) {
    if (std::max(a.rank(), b.rank()) > XNN_MAX_TENSOR_DIMS) {
      throw Unsupported("XNNPACK broadcasts at most " + std::to_string(XNN_MAX_TENSOR_DIMS) +
                        " axes");
    }
    Tensor y = xnn.allocate(format, plan::broadcast_extents(a, b));
    if (y.count() == 0) return y;  // Its broadcasting takes no extent of 0.
    const Setup operands =
        setup(set_up, a.rank(), sizes(a.extents), b.rank(), sizes(b.extents), a, b, y);
    if constexpr (kTakes == Takes::Nothing) {
      xnn.add(create(make, kNoFlags), operands);
    } else if constexpr (kTakes == Takes::Bounds) {
      xnn.add(create(make, bounds(range, y), kNoFlags), operands);
    } else {
      xnn.add(create(make, quantization(a), quantization(b), quantization(y), bounds(range, y),
                     kNoFlags),
              operands);
    }
    return y;
  };
}

using enum Takes;

const BinaryByType add_operators = {
    {kF32, binary<Bounds>(xnn_create_add_nd_f32, xnn_setup_add_nd_f32)},
    {kF16, binary<Bounds>(xnn_create_add_nd_f16, xnn_setup_add_nd_f16)},
    {kQU8, binary<Quantization>(xnn_create_add_nd_qu8, xnn_setup_add_nd_qu8)},
    {kQS8, binary<Quantization>(xnn_create_add_nd_qs8, xnn_setup_add_nd_qs8)}};
const BinaryByType subtract_operators = {
    {kF32, binary<Bounds>(xnn_create_subtract_nd_f32, xnn_setup_subtract_nd_f32)},
    {kQU8, binary<Quantization>(xnn_create_subtract_nd_qu8, xnn_setup_subtract_nd_qu8)},
    {kQS8, binary<Quantization>(xnn_create_subtract_nd_qs8, xnn_setup_subtract_nd_qs8)}};
const BinaryByType multiply_operators = {
    {kF32, binary<Bounds>(xnn_create_multiply_nd_f32, xnn_setup_multiply_nd_f32)},
    {kF16, binary<Bounds>(xnn_create_multiply_nd_f16, xnn_setup_multiply_nd_f16)},
    {kQU8, binary<Quantization>(xnn_create_multiply_nd_qu8, xnn_setup_multiply_nd_qu8)},
    {kQS8, binary<Quantization>(xnn_create_multiply_nd_qs8, xnn_setup_multiply_nd_qs8)}};
const BinaryByType divide_operators = {
    {kF32, binary<Bounds>(xnn_create_divide_nd_f32, xnn_setup_divide_nd_f32)}};
const BinaryByType maximum_operators = {
    {kF32, binary<Nothing>(xnn_create_maximum_nd_f32, xnn_setup_maximum_nd_f32)}};
const BinaryByType minimum_operators = {
    {kF32, binary<Nothing>(xnn_create_minimum_nd_f32, xnn_setup_minimum_nd_f32)}};

Tensor in_float32(Operators& xnn, const BinaryByType& operators, const Tensor& a, const Tensor& b) {
  return operators.at(kF32)(xnn, a, b, {}, plan::range_of(Activation::None));
}

Translation arithmetic(const BinaryByType& operators) {
  return [&operators](Operators& xnn, const Operation& op) {
    const Tensor a = xnn.read_for(operators, op.input("a"));
    const Tensor b = xnn.read_for(operators, op.input("b"));
    const Activation activation =
        op.takes("activation") ? op.input("activation").as_activation() : Activation::None;
    return operators.at(a.type())(xnn, a, b, result_format(a, op), plan::range_of(activation));
  };
}

// The operator has one slope for each cell of the last axis.
Tensor prelu_by_channel(Operators& xnn, const Tensor& x, const Tensor& slopes) {
  Tensor y = xnn.allocate(x.format, plan::broadcast_extents(x, slopes));
  const auto add = [&](auto* make, auto* set_up) {
    xnn.add(create(make, dense(slopes.count()), slopes, kNoFlags),
            setup(set_up, x.count() / slopes.count(), x, y));
    return y;
  };
  return x.type() == kF16 ? add(xnn_create_prelu_nc_f16, xnn_setup_prelu_nc_f16)
                          : add(xnn_create_prelu_nc_f32, xnn_setup_prelu_nc_f32);
}

Tensor prelu(Operators& xnn, const Operation& op) {
  const Tensor x = xnn.read_for(std::set{kF16}, op.input("input"));
  const Tensor slopes = xnn.read_for(std::set{kF16}, op.input("alpha"));
  const uint32_t channels = x.extents.back();
  if (slopes.count() == channels && slopes.extents.back() == channels) {
    return prelu_by_channel(xnn, x, slopes);
  }
  const Tensor wide = xnn.widen(x);
  const Tensor zero = xnn.floats({0});
  const Tensor negative = in_float32(xnn, minimum_operators, wide, zero);
  return added(xnn, in_float32(xnn, maximum_operators, wide, zero),
               multiplied(xnn, negative, xnn.widen(slopes)));
}

Tensor rsqrt(Operators& xnn, const Operation& op) {
  // A negative code gives the largest result, as zero does.
  Tensor x = xnn.read_wide(op.input("input"));
  if (op.input("input").scale() != 0) x = in_float32(xnn, maximum_operators, x, xnn.floats({0}));
  const Tensor root = square_root(xnn, x, plan::range_of(Activation::None));
  return in_float32(xnn, divide_operators, xnn.floats({1}), root);
}

}  // namespace

Tensor added(Operators& xnn, const Tensor& first, const Tensor& second) {
  return in_float32(xnn, add_operators, first, second);
}

Tensor multiplied(Operators& xnn, const Tensor& first, const Tensor& second) {
  return in_float32(xnn, multiply_operators, first, second);
}

Translations binary_translations() {
  return {
      {"ADD", arithmetic(add_operators)},
      {"DIV", arithmetic(divide_operators)},
      {"MAXIMUM", arithmetic(maximum_operators)},
      {"MINIMUM", arithmetic(minimum_operators)},
      {"MUL", arithmetic(multiply_operators)},
      {"PRELU", prelu},
      {"RSQRT", rsqrt},
      {"SUB", arithmetic(subtract_operators)},
  };
}

}  // namespace nnconform::engines::xnn
