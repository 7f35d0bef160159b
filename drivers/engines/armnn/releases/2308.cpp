// Arm NN 23.08: weights are inputs of a layer, one layer does all arithmetic, and there are more.
#include "drivers/engines/armnn/translations.h"
#include "drivers/engines/armnn/weights.h"

namespace nnconform::engines::arm {
namespace {

armnn::IConnectableLayer* with_weights(Network& net, armnn::IConnectableLayer* layer,
                                       const Weights& weights) {
  net.add_constant(weights.filter)->Connect(layer->GetInputSlot(1));
  net.add_constant(weights.bias)->Connect(layer->GetInputSlot(2));
  return layer;
}

Translation arithmetic(armnn::BinaryOperation operation) {
  return broadcasting(&Support::IsElementwiseBinarySupported, &Layers::AddElementwiseBinaryLayer,
                      armnn::ElementwiseBinaryDescriptor(operation));
}

Translation logic(armnn::LogicalBinaryOperation operation) {
  return broadcasting(&Support::IsLogicalBinarySupported, &Layers::AddLogicalBinaryLayer,
                      armnn::LogicalBinaryDescriptor(operation));
}

Translation reduction(armnn::ReduceOperation operation) {
  return [=](Network& net, const Operation& op) {
    armnn::ReduceDescriptor descriptor;
    descriptor.m_ReduceOperation = operation;
    descriptor.m_vAxis = reduced_axes(op);
    descriptor.m_KeepDims = op.flag("keep_dims");
    one_layer(net, op, &Support::IsReduceSupported, &Layers::AddReduceLayer, descriptor);
  };
}

void batch_matmul(Network& net, const Operation& op) {
  Value a = net.read(op.input("a"));
  Value b = net.read(op.input("b"));
  const armnn::BatchMatMulDescriptor descriptor(op.flag("transpose_a"), op.flag("transpose_b"));
  net.define(op.output(), net.binary(&Support::IsBatchMatMulSupported, &Layers::AddBatchMatMulLayer,
                                     a, b, info_of(op.output()), descriptor));
}

void channel_shuffle(Network& net, const Operation& op) {
  const armnn::ChannelShuffleDescriptor descriptor(op.integer("groups"),
                                                   op.input("input").wrap(op.integer("axis")));
  one_layer(net, op, &Support::IsChannelShuffleSupported, &Layers::AddChannelShuffleLayer,
            descriptor);
}

void mirror_pad(Network& net, const Operation& op) {
  const auto mode =
      op.integer("mode") == 0 ? armnn::PaddingMode::Reflect : armnn::PaddingMode::Symmetric;
  one_layer(net, op, &Support::IsPadSupported, &Layers::AddPadLayer,
            armnn::PadDescriptor(paddings_of(op.input("paddings")), 0, mode));
}

void reverse(Network& net, const Operation& op) {
  Value input = net.read(op.input("input"));
  Value axis = net.read(op.input("axis"));
  net.define(op.output(), net.binary(&Support::IsReverseV2Supported, &Layers::AddReverseV2Layer,
                                     input, axis, info_of(op.output())));
}

void tile(Network& net, const Operation& op) {
  one_layer(net, op, &Support::IsTileSupported, &Layers::AddTileLayer,
            armnn::TileDescriptor(unsigned_values(op.input("multiples"))));
}

}  // namespace

armnn::ConstTensor depthwise_filter(armnn::ConstTensor filter, uint32_t /*multiplier*/,
                                    std::vector<std::byte>& /*storage*/) {
  return filter;
}

armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::Convolution2dDescriptor& descriptor,
                                       const Weights& weights) {
  return with_weights(net, net.layers().AddConvolution2dLayer(descriptor), weights);
}

armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::DepthwiseConvolution2dDescriptor& descriptor,
                                       const Weights& weights) {
  return with_weights(net, net.layers().AddDepthwiseConvolution2dLayer(descriptor), weights);
}

armnn::IConnectableLayer* add_weighted(Network& net,
                                       const armnn::FullyConnectedDescriptor& descriptor,
                                       const Weights& weights) {
  return with_weights(net, net.layers().AddFullyConnectedLayer(descriptor), weights);
}

Translations release_translations() {
  using Binary = armnn::BinaryOperation;
  using Reduce = armnn::ReduceOperation;
  return {
      {"ADD", arithmetic(Binary::Add)},
      {"DIV", arithmetic(Binary::Div)},
      {"MAXIMUM", arithmetic(Binary::Maximum)},
      {"MINIMUM", arithmetic(Binary::Minimum)},
      {"MUL", arithmetic(Binary::Mul)},
      {"POW", arithmetic(Binary::Power)},
      {"SUB", arithmetic(Binary::Sub)},

      {"CAST", mapping(&Support::IsCastSupported, &Layers::AddCastLayer)},
      {"LOG", unary_function(armnn::UnaryOperation::Log)},
      {"LOGICAL_AND", logic(armnn::LogicalBinaryOperation::LogicalAnd)},
      {"LOGICAL_NOT", unary_function(armnn::UnaryOperation::LogicalNot)},
      {"LOGICAL_OR", logic(armnn::LogicalBinaryOperation::LogicalOr)},
      {"SIN", unary_function(armnn::UnaryOperation::Sin)},

      {"REDUCE_MAX", reduction(Reduce::Max)},
      {"REDUCE_MIN", reduction(Reduce::Min)},
      {"REDUCE_PROD", reduction(Reduce::Prod)},
      {"REDUCE_SUM", reduction(Reduce::Sum)},

      {"BATCH_MATMUL", batch_matmul},
      {"CHANNEL_SHUFFLE", channel_shuffle},
      {"MIRROR_PAD", mirror_pad},
      {"REVERSE", reverse},
      {"TILE", tile},
  };
}

Value added(Network& net, Value first, Value second) {
  return net.binary(&Support::IsElementwiseBinarySupported, &Layers::AddElementwiseBinaryLayer,
                    first, second, info_of(first),
                    armnn::ElementwiseBinaryDescriptor(armnn::BinaryOperation::Add));
}

}  // namespace nnconform::engines::arm
