// Functions of one element, arithmetic on two tensors with broadcasting, and CAST.
#include "drivers/engines/xnnpack/release.h"

namespace nnconform::engines::xnn {
namespace {

Tensor mapped(Operators& xnn, const Operation& op, const UnaryByType& operators) {
  if (operators.empty()) throw Unsupported("this release of XNNPACK has no such operator");
  const Tensor x = xnn.read_for(operators, op.input("input"));
  return operators.at(x.type())(xnn, x, result_format(x, op));
}

Translation mapping(Function function) {
  return
      [=](Operators& xnn, const Operation& op) { return mapped(xnn, op, operators_of(function)); };
}

Tensor elu(Operators& xnn, const Operation& op) {
  return mapped(xnn, op, elu_operators(op.real("alpha")));
}

Tensor rsqrt(Operators& xnn, const Operation& op) {
  if (op.input("input").scale() == 0) return mapped(xnn, op, operators_of(Function::Rsqrt));
  // A negative code gives the largest result, as zero does.
  const Tensor x = xnn.read_wide(op.input("input"));
  return in_float32(xnn, Function::Rsqrt, in_float32(xnn, Arithmetic::Maximum, x, xnn.floats({0})));
}

Translation clamp(Activation activation) {
  return [=](Operators& xnn, const Operation& op) {
    return clamped(xnn, xnn.read(op.input("input")), plan::range_of(activation));
  };
}

// For an operation on its first two inputs.
Translation of_two(Arithmetic arithmetic) {
  return [=](Operators& xnn, const Operation& op) {
    const BinaryByType operators = operators_of(arithmetic);
    const Tensor a = xnn.read_for(operators, op.input(0));
    const Tensor b = xnn.read_for(operators, op.input(1));
    const Activation activation =
        op.takes("activation") ? op.input("activation").as_activation() : Activation::None;
    return operators.at(a.type())(xnn, a, b, result_format(a, op), plan::range_of(activation));
  };
}

// Codes stand for themselves, and a fraction is dropped.
Tensor cast(Operators& xnn, const Operation& op) {
  const Tensor x = xnn.read(op.input("input"));
  const Format format = plan::format_of(op.output());
  if (x.type() == format.type) return xnn.copy(x).viewed_as(format);
  const Tensor wide = xnn.convert(x.viewed_as(x.format.unscaled()), {});
  if (format.is_float()) return xnn.convert(wide, format);
  return xnn.convert(in_float32(xnn, Function::Truncate, wide), format.unscaled())
      .viewed_as(format);
}

}  // namespace

Translations elementwise_translations() {
  return {
      {"ADD", of_two(Arithmetic::Add)},
      {"DIV", of_two(Arithmetic::Divide)},
      {"MAXIMUM", of_two(Arithmetic::Maximum)},
      {"MINIMUM", of_two(Arithmetic::Minimum)},
      {"MUL", of_two(Arithmetic::Multiply)},
      {"PRELU", of_two(Arithmetic::Prelu)},
      {"SUB", of_two(Arithmetic::Subtract)},

      {"ABS", mapping(Function::Abs)},
      {"CAST", cast},
      {"EXP", mapping(Function::Exp)},
      {"FLOOR", mapping(Function::Floor)},
      {"LOG", mapping(Function::Log)},
      {"NEG", mapping(Function::Negate)},
      {"RSQRT", rsqrt},
      {"SQRT", mapping(Function::SquareRoot)},

      {"ELU", elu},
      {"HARD_SWISH", mapping(Function::HardSwish)},
      {"LOGISTIC", mapping(Function::Sigmoid)},
      {"RELU", clamp(Activation::Relu)},
      {"RELU1", clamp(Activation::Relu1)},
      {"RELU6", clamp(Activation::Relu6)},
      {"TANH", mapping(Function::Tanh)},
  };
}

}  // namespace nnconform::engines::xnn
