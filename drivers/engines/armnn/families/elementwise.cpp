// Arithmetic, comparisons, activations and changes of type.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

// Arm NN broadcasts only between equal ranks.
Value read_at_output_rank(Network& net, const Operation& op, size_t position) {
  Extents extents = op.input(position).extents();
  extents.insert(extents.begin(), op.output().rank() - extents.size(), 1);
  return reshaped(net, net.read(op.input(position)), extents);
}

// For an operation on its first two inputs.
template <class Query, class Add, class... Descriptor>
Translation broadcasting(Query query, Add add, Descriptor... descriptor) {
  return [=](Network& net, const Operation& op) {
    Value first = read_at_output_rank(net, op, 0);
    Value second = read_at_output_rank(net, op, 1);
    Value result = net.binary(query, add, first, second, info_of(op.output()), descriptor...);
    if (op.takes("activation")) {
      result = activated(net, result, op.input("activation").as_activation());
    }
    net.define(op.output(), result);
  };
}

Translation comparison(armnn::ComparisonOperation operation) {
  return broadcasting(&Support::IsComparisonSupported, &Layers::AddComparisonLayer,
                      armnn::ComparisonDescriptor(operation));
}

template <class Query, class Add, class... Descriptor>
Translation mapping(Query query, Add add, Descriptor... descriptor) {
  return [=](Network& net, const Operation& op) { one_layer(net, op, query, add, descriptor...); };
}

Translation unary_function(armnn::UnaryOperation operation) {
  return mapping(&Support::IsElementwiseUnarySupported, &Layers::AddElementwiseUnaryLayer,
                 armnn::ElementwiseUnaryDescriptor(operation));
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
      {"ADD", broadcasting(&Support::IsAdditionSupported, &Layers::AddAdditionLayer)},
      {"DIV", broadcasting(&Support::IsDivisionSupported, &Layers::AddDivisionLayer)},
      {"MAXIMUM", broadcasting(&Support::IsMaximumSupported, &Layers::AddMaximumLayer)},
      {"MINIMUM", broadcasting(&Support::IsMinimumSupported, &Layers::AddMinimumLayer)},
      {"MUL", broadcasting(&Support::IsMultiplicationSupported, &Layers::AddMultiplicationLayer)},
      {"PRELU", broadcasting(&Support::IsPreluSupported, &Layers::AddPreluLayer)},
      {"SUB", broadcasting(&Support::IsSubtractionSupported, &Layers::AddSubtractionLayer)},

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
