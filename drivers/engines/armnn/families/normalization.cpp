// The softmaxes and normalizations.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

armnn::SoftmaxDescriptor softmax_descriptor_of(const Operation& op) {
  armnn::SoftmaxDescriptor descriptor;
  descriptor.m_Beta = op.real("beta");
  descriptor.m_Axis = op.integer("axis");
  return descriptor;
}

void softmax(Network& net, const Operation& op) {
  one_layer(net, op, &Support::IsSoftmaxSupported, &Layers::AddSoftmaxLayer,
            softmax_descriptor_of(op));
}

void log_softmax(Network& net, const Operation& op) {
  one_layer(net, op, &Support::IsLogSoftmaxSupported, &Layers::AddLogSoftmaxLayer,
            softmax_descriptor_of(op));
}

// Arm NN normalizes only across an image's channels, so the tensor is reshaped to an image that
// has `axis` as its channels.
template <class Query, class Add, class Descriptor>
void across_axis(Network& net, const Operation& op, int32_t axis, Query query, Add add,
                 Descriptor descriptor) {
  const Extents extents = op.input("input").extents();
  const uint32_t at = op.input("input").wrap(axis);
  const Extents image = {element_count(std::span(extents).first(at)), extents[at],
                         element_count(std::span(extents).subspan(at + 1)), 1};
  descriptor.m_DataLayout = armnn::DataLayout::NCHW;
  Value input = reshaped(net, net.read(op.input("input")), image);
  Value result =
      net.unary(query, add, input, with_extents(info_of(op.output()), image), descriptor);
  net.define(op.output(), reshaped(net, result, extents));
}

void l2_normalization(Network& net, const Operation& op) {
  across_axis(net, op, op.integer("axis"), &Support::IsL2NormalizationSupported,
              &Layers::AddL2NormalizationLayer, armnn::L2NormalizationDescriptor());
}

void local_response_normalization(Network& net, const Operation& op) {
  armnn::NormalizationDescriptor descriptor;
  descriptor.m_NormChannelType = armnn::NormalizationAlgorithmChannel::Across;
  descriptor.m_NormMethodType = armnn::NormalizationAlgorithmMethod::LocalBrightness;
  descriptor.m_NormSize = 2 * static_cast<uint32_t>(op.integer("radius")) + 1;
  descriptor.m_K = op.real("bias");
  descriptor.m_Alpha = op.real("alpha");
  descriptor.m_Beta = op.real("beta");
  across_axis(net, op, op.integer("axis"), &Support::IsNormalizationSupported,
              &Layers::AddNormalizationLayer, descriptor);
}

void instance_normalization(Network& net, const Operation& op) {
  armnn::InstanceNormalizationDescriptor descriptor;
  descriptor.m_Gamma = op.real("gamma");
  descriptor.m_Beta = op.real("beta");
  descriptor.m_Eps = op.real("epsilon");
  descriptor.m_DataLayout = layout_of(op.flag("nchw"));
  one_layer(net, op, &Support::IsInstanceNormalizationSupported,
            &Layers::AddInstanceNormalizationLayer, descriptor);
}

}  // namespace

Translations normalization_translations() {
  return {
      {"INSTANCE_NORMALIZATION", instance_normalization},
      {"L2_NORMALIZATION", l2_normalization},
      {"LOCAL_RESPONSE_NORMALIZATION", local_response_normalization},
      {"LOG_SOFTMAX", log_softmax},
      {"SOFTMAX", softmax},
  };
}

}  // namespace nnconform::engines::arm
