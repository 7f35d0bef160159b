// MEAN, ARGMAX and ARGMIN.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

void mean(Network& net, const Operation& op) {
  one_layer(net, op, &Support::IsMeanSupported, &Layers::AddMeanLayer,
            armnn::MeanDescriptor(reduced_axes(op), op.integer("keep_dims") > 0));
}

template <armnn::ArgMinMaxFunction kFunction>
void arg_extreme(Network& net, const Operation& op) {
  armnn::ArgMinMaxDescriptor descriptor;
  descriptor.m_Function = kFunction;
  descriptor.m_Axis = op.integer("axis");
  one_layer(net, op, &Support::IsArgMinMaxSupported, &Layers::AddArgMinMaxLayer, descriptor);
}

}  // namespace

Translations reduction_translations() {
  return {
      {"ARGMAX", arg_extreme<armnn::ArgMinMaxFunction::Max>},
      {"ARGMIN", arg_extreme<armnn::ArgMinMaxFunction::Min>},
      {"MEAN", mean},
  };
}

}  // namespace nnconform::engines::arm
