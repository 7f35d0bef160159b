// MEAN, ARGMAX and ARGMIN.
#include <set>

#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

void mean(Network& net, const Operation& op) {
  // NNAPI counts a repeated axis once.
  std::set<unsigned> axes;
  for (const int32_t axis : op.input("axes").as_ints()) axes.insert(op.input("input").wrap(axis));
  one_layer(net, op, &Support::IsMeanSupported, &Layers::AddMeanLayer,
            armnn::MeanDescriptor({axes.begin(), axes.end()}, op.integer("keep_dims") > 0));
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
