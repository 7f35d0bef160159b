// Operations that join, cut, pad or rearrange tensors.
#include <numeric>

#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

std::vector<Value> read_all(Network& net, const std::vector<Operand>& operands) {
  std::vector<Value> values;
  values.reserve(operands.size());
  for (const Operand& operand : operands) values.push_back(net.read(operand));
  return values;
}

void concatenation(Network& net, const Operation& op) {
  const uint32_t axis = op.output().wrap(op.integer("axis"));
  const std::vector<Value> inputs = read_all(net, op.inputs("tensors"));
  net.define(op.output(), concatenated(net, inputs, axis, info_of(op.output())));
}

void pack(Network& net, const Operation& op) {
  const std::vector<Value> inputs = read_all(net, op.inputs("tensors"));
  const armnn::TensorInfo output = info_of(op.output());
  const armnn::StackDescriptor descriptor(op.integer("axis"), inputs.size(),
                                          info_of(inputs[0]).GetShape());
  net.require(&Support::IsStackSupported, infos_of(inputs), output, descriptor);
  net.define(op.output(), net.connect(net.layers().AddStackLayer(descriptor), inputs, {output})[0]);
}

void split_evenly(Network& net, const Operation& op) {
  const uint32_t axis = op.input("input").wrap(op.integer("axis"));
  op.input("count").require_constant();
  const std::vector<Operand> outputs = op.outputs("pieces");
  std::vector<armnn::TensorInfo> infos(outputs.size());
  for (size_t i = 0; i < infos.size(); ++i) infos[i] = info_of(outputs[i]);
  const std::vector<Value> pieces = split(net, net.read(op.input("input")), axis, infos);
  for (size_t i = 0; i < pieces.size(); ++i) net.define(outputs[i], pieces[i]);
}

// The output's shape gives the sizes, with any -1 resolved.
void slice(Network& net, const Operation& op) {
  const Extents begin = unsigned_values(op.input("begin"));
  op.input("sizes").require_constant();
  Value input = net.read(op.input("input"));
  net.define(op.output(), sliced(net, input, begin, info_of(op.output())));
}

void strided_slice(Network& net, const Operation& op) {
  armnn::StridedSliceDescriptor descriptor;
  descriptor.m_Begin = op.input("begin").as_ints();
  descriptor.m_End = op.input("end").as_ints();
  descriptor.m_Stride = op.input("strides").as_ints();
  descriptor.m_BeginMask = op.integer("begin_mask");
  descriptor.m_EndMask = op.integer("end_mask");
  descriptor.m_ShrinkAxisMask = op.integer("shrink_mask");
  one_layer(net, op, &Support::IsStridedSliceSupported, &Layers::AddStridedSliceLayer, descriptor);
}

void gather(Network& net, const Operation& op) {
  // These types pick the overloads that take a descriptor.
  using Info = armnn::TensorInfo;
  using Query = QueryOf<Info, Info, Info, armnn::GatherDescriptor>;
  using Add = armnn::IConnectableLayer* (Layers::*)(const armnn::GatherDescriptor&, const char*);
  const auto axis = static_cast<int32_t>(op.input("input").wrap(op.integer("axis")));
  Value input = net.read(op.input("input"));
  Value indices = net.read(op.input("indices"));
  net.define(op.output(),
             net.binary<Query, Add>(&Support::IsGatherSupported, &Layers::AddGatherLayer, input,
                                    indices, info_of(op.output()), armnn::GatherDescriptor(axis)));
}

// For a quantized tensor, Arm NN takes a stored value and not a real one.
float pad_value(const Operation& op) {
  if (!op.takes("pad_value")) return static_cast<float>(op.input("input").zero_point());
  const Operand value = op.input("pad_value");
  return value.type() == NNC_INT32 ? static_cast<float>(value.as_int()) : value.as_float();
}

void pad(Network& net, const Operation& op) {
  const Paddings paddings = paddings_of(op.input("paddings"));
  one_layer(net, op, &Support::IsPadSupported, &Layers::AddPadLayer,
            armnn::PadDescriptor(paddings, pad_value(op)));
}

void transpose(Network& net, const Operation& op) {
  Extents order(info_of(op.input("input")).GetNumDimensions());
  std::iota(order.rbegin(), order.rend(), 0);
  if (op.has("permutation")) order = unsigned_values(op.input("permutation"));
  one_layer(net, op, &Support::IsTransposeSupported, &Layers::AddTransposeLayer,
            armnn::TransposeDescriptor(armnn::PermutationVector(order.data(), order.size())));
}

armnn::SpaceToDepthDescriptor depth_block_of(const Operation& op) {
  return {static_cast<unsigned>(op.integer("block")), layout_of(op.flag("nchw"))};
}

void depth_to_space(Network& net, const Operation& op) {
  one_layer(net, op, &Support::IsDepthToSpaceSupported, &Layers::AddDepthToSpaceLayer,
            depth_block_of(op));
}

void space_to_depth(Network& net, const Operation& op) {
  one_layer(net, op, &Support::IsSpaceToDepthSupported, &Layers::AddSpaceToDepthLayer,
            depth_block_of(op));
}

void batch_to_space_nd(Network& net, const Operation& op) {
  armnn::BatchToSpaceNdDescriptor descriptor;
  descriptor.m_BlockShape = unsigned_values(op.input("block"));
  descriptor.m_DataLayout = layout_of(op.flag("nchw"));
  one_layer(net, op, &Support::IsBatchToSpaceNdSupported, &Layers::AddBatchToSpaceNdLayer,
            descriptor);
}

void space_to_batch_nd(Network& net, const Operation& op) {
  armnn::SpaceToBatchNdDescriptor descriptor;
  descriptor.m_BlockShape = unsigned_values(op.input("block"));
  descriptor.m_PadList = paddings_of(op.input("paddings"));
  descriptor.m_DataLayout = layout_of(op.flag("nchw"));
  one_layer(net, op, &Support::IsSpaceToBatchNdSupported, &Layers::AddSpaceToBatchNdLayer,
            descriptor);
}

}  // namespace

Translations movement_translations() {
  return {
      {"BATCH_TO_SPACE_ND", batch_to_space_nd},
      {"CONCATENATION", concatenation},
      {"DEPTH_TO_SPACE", depth_to_space},
      {"GATHER", gather},
      {"PACK", pack},
      {"PAD", pad},
      {"PAD_V2", pad},
      {"SLICE", slice},
      {"SPACE_TO_BATCH_ND", space_to_batch_nd},
      {"SPACE_TO_DEPTH", space_to_depth},
      {"SPLIT", split_evenly},
      {"STRIDED_SLICE", strided_slice},
      {"TRANSPOSE", transpose},
  };
}

}  // namespace nnconform::engines::arm
