// PRELU, comparisons, activations and changes of type.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

Translation comparison(armnn::ComparisonOperation operation) {
  return broadcasting(&Support::IsComparisonSupported, &Layers::AddComparisonLayer,
                      armnn::ComparisonDescriptor(operation));
}

Translation activation_function(armnn::ActivationDescriptor descriptor) {
  return mapping(&Support::IsActivationSupported, &Layers::AddActivationLayer, descriptor);
}

void elu(Network& net, const Operation& op) {
  activation_function({armnn::ActivationFunction::Elu, op.real("alpha")})(net, op);
}

}  // namespace

Translations elementwise_translations() {
  using Comparison = armnn::ComparisonOperation;
  using Function = armnn::ActivationFunction;
  using Unary = armnn::UnaryOperation;
  return {
      {"PRELU", broadcasting(&Support::IsPreluSupported, &Layers::AddPreluLayer)},

      {"EQUAL", comparison(Comparison::Equal)},
      {"GREATER", comparison(Comparison::Greater)},
      {"GREATER_EQUAL", comparison(Comparison::GreaterOrEqual)},
      {"LESS", comparison(Comparison::Less)},
      {"LESS_EQUAL", comparison(Comparison::LessOrEqual)},
      {"NOT_EQUAL", comparison(Comparison::NotEqual)},

      {"ABS", unary_function(Unary::Abs)},
      {"EXP", unary_function(Unary::Exp)},
      {"FLOOR", mapping(&Support::IsFloorSupported, &Layers::AddFloorLayer)},
      {"NEG", unary_function(Unary::Neg)},
      {"RSQRT", unary_function(Unary::Rsqrt)},
      {"SQRT", unary_function(Unary::Sqrt)},

      {"ELU", elu},
      {"HARD_SWISH", activation_function({Function::HardSwish})},
      {"LOGISTIC", activation_function({Function::Sigmoid})},
      {"RELU", activation_function(clamp_of(Activation::Relu))},
      {"RELU1", activation_function(clamp_of(Activation::Relu1))},
      {"RELU6", activation_function(clamp_of(Activation::Relu6))},
      {"TANH", activation_function({Function::TanH, 1, 1})},  // a * tanh(b * x)

      {"DEQUANTIZE", mapping(&Support::IsDequantizeSupported, &Layers::AddDequantizeLayer)},
      {"QUANTIZE", mapping(&Support::IsQuantizeSupported, &Layers::AddQuantizeLayer)},
  };
}

}  // namespace nnconform::engines::arm
