// Operations that change, read or fill a shape.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

// The output's shape says all that the parameter does.
Translation reshape(std::string_view parameter) {
  return [=](Network& net, const Operation& op) {
    if (op.has(parameter)) op.input(parameter).require_constant();
    one_layer(net, op, &Support::IsReshapeSupported, &Layers::AddReshapeLayer,
              armnn::ReshapeDescriptor(shape_of(op.output().extents())));
  };
}

void rank(Network& net, const Operation& op) {
  one_layer(net, op, &Support::IsRankSupported, &Layers::AddRankLayer);
}

float fill_value(const Operand& value) {
  if (value.type() != NNC_INT32) return value.as_float();
  const auto nearest = static_cast<float>(value.as_int());
  if (static_cast<int64_t>(nearest) != value.as_int()) {
    value.refuse("is not exact as a float32, which is how Arm NN takes it");
  }
  return nearest;
}

void fill(Network& net, const Operation& op) {
  one_layer(net, op, &Support::IsFillSupported, &Layers::AddFillLayer,
            armnn::FillDescriptor(fill_value(op.input("value"))));
}

}  // namespace

Translations shape_translations() {
  return {
      {"EXPAND_DIMS", reshape("axis")},
      {"FILL", fill},
      {"RANK", rank},
      {"RESHAPE", reshape("shape")},
      {"SQUEEZE", reshape("axes")},
  };
}

}  // namespace nnconform::engines::arm
