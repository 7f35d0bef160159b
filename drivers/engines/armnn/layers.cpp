#include "drivers/engines/armnn/layers.h"

#include <functional>

namespace nnconform::engines::arm {

Value reshaped(Network& net, Value input, const Extents& extents) {
  if (extents_of(info_of(input)) == extents) return input;
  return net.unary(&Support::IsReshapeSupported, &Layers::AddReshapeLayer, input,
                   with_extents(info_of(input), extents),
                   armnn::ReshapeDescriptor(shape_of(extents)));
}

Value read_at_output_rank(Network& net, const Operation& op, size_t position) {
  Extents extents = op.input(position).extents();
  extents.insert(extents.begin(), op.output().rank() - extents.size(), 1);
  return reshaped(net, net.read(op.input(position)), extents);
}

Value activated(Network& net, Value input, Activation activation) {
  if (activation == Activation::None) return input;
  return net.unary(&Support::IsActivationSupported, &Layers::AddActivationLayer, input,
                   info_of(input), clamp_of(activation));
}

armnn::ActivationDescriptor clamp_of(Activation activation) {
  using enum armnn::ActivationFunction;
  switch (activation) {
    case Activation::Relu: return {ReLu};
    case Activation::Relu1: return {BoundedReLu, 1, -1};
    case Activation::Relu6: return {BoundedReLu, 6, 0};
    default: throw std::invalid_argument("the activation code is not that of a clamp");
  }
}

Value sliced(Network& net, Value input, const Extents& begin, const armnn::TensorInfo& output) {
  return net.unary(&Support::IsSliceSupported, &Layers::AddSliceLayer, input, output,
                   armnn::SliceDescriptor(begin, extents_of(output)));
}

std::vector<Value> split(Network& net, Value input, uint32_t axis,
                         std::vector<armnn::TensorInfo> outputs) {
  const unsigned rank = info_of(input).GetNumDimensions();
  armnn::ViewsDescriptor views(outputs.size(), rank);
  uint32_t origin = 0;
  for (uint32_t view = 0; view < outputs.size(); ++view) {
    const armnn::TensorShape& shape = outputs[view].GetShape();
    for (unsigned i = 0; i < rank; ++i) views.SetViewSize(view, i, shape[i]);
    views.SetViewOriginCoord(view, axis, origin);
    origin += shape[axis];
  }
  using Outputs = std::vector<std::reference_wrapper<armnn::TensorInfo>>;
  using Query = QueryOf<armnn::TensorInfo, Outputs, armnn::ViewsDescriptor>;
  net.require<Query>(&Support::IsSplitterSupported, info_of(input),
                     Outputs(outputs.begin(), outputs.end()), views);
  return net.connect(net.layers().AddSplitterLayer(views), {input}, outputs);
}

Value concatenated(Network& net, const std::vector<Value>& inputs, uint32_t axis,
                   const armnn::TensorInfo& output) {
  armnn::OriginsDescriptor origins(inputs.size(), output.GetNumDimensions());
  origins.SetConcatAxis(axis);
  uint32_t origin = 0;
  for (uint32_t view = 0; view < inputs.size(); ++view) {
    origins.SetViewOriginCoord(view, axis, origin);
    origin += info_of(inputs[view]).GetShape()[axis];
  }
  net.require(&Support::IsConcatSupported, infos_of(inputs), output, origins);
  return net.connect(net.layers().AddConcatLayer(origins), inputs, {output})[0];
}

std::vector<const armnn::TensorInfo*> infos_of(const std::vector<Value>& values) {
  std::vector<const armnn::TensorInfo*> infos;
  infos.reserve(values.size());
  for (Value value : values) infos.push_back(&info_of(value));
  return infos;
}

}  // namespace nnconform::engines::arm
