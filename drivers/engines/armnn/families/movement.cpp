// Operations that join, cut, pad or rearrange tensors.
#include <numeric>
#include <utility>

#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

using Paddings = std::vector<std::pair<unsigned, unsigned>>;

Extents unsigned_values(const Operand& operand) {
  const std::vector<int32_t> values = operand.as_ints();
  return {values.begin(), values.end()};
}

Paddings paddings_of(const Operand& operand) {
  const Extents flat = unsigned_values(operand);
  Paddings paddings;
  for (size_t i = 0; i + 1 < flat.size(); i += 2) paddings.emplace_back(flat[i], flat[i + 1]);
  return paddings;
}

std::vector<Value> read_inputs(Network& net, const Operation& op, size_t begin, size_t end) {
  std::vector<Value> values;
  for (size_t i = begin; i < end; ++i) values.push_back(net.read(op.input(i)));
  return values;
}

void concatenation(Network& net, const Operation& op) {
  const size_t count = op.input_count() - 1;
  const uint32_t axis = op.output().wrap(op.input(count).as_int());
  const std::vector<Value> inputs = read_inputs(net, op, 0, count);
  net.define(op.output(), concatenated(net, inputs, axis, info_of(op.output())));
}

void pack(Network& net, const Operation& op) {
  const std::vector<Value> inputs = read_inputs(net, op, 1, op.input_count());
  const armnn::TensorInfo output = info_of(op.output());
  const armnn::StackDescriptor descriptor(op.input(0).as_int(), inputs.size(),
                                          info_of(inputs[0]).GetShape());
  net.require(&Support::IsStackSupported, infos_of(inputs), output, descriptor);
  net.define(op.output(),
             Network::connect(net.layers().AddStackLayer(descriptor), inputs, {output})[0]);
}

void split_evenly(Network& net, const Operation& op) {
  const uint32_t axis = op.input(0).wrap(op.input(1).as_int());
  op.input(2).require_constant();
  std::vector<armnn::TensorInfo> outputs(op.output_count());
  for (size_t i = 0; i < outputs.size(); ++i) outputs[i] = info_of(op.output(i));
  const std::vector<Value> pieces = split(net, net.read(op.input(0)), axis, outputs);
  for (size_t i = 0; i < pieces.size(); ++i) net.define(op.output(i), pieces[i]);
}

// The output's shape gives the sizes, with any -1 resolved.
void slice(Network& net, const Operation& op) {
  const Extents begin = unsigned_values(op.input(1));
  op.input(2).require_constant();
  Value input = net.read(op.input(0));
  net.define(op.output(), sliced(net, input, begin, info_of(op.output())));
}

void strided_slice(Network& net, const Operation& op) {
  armnn::StridedSliceDescriptor descriptor;
  descriptor.m_Begin = op.input(1).as_ints();
  descriptor.m_End = op.input(2).as_ints();
  descriptor.m_Stride = op.input(3).as_ints();
  descriptor.m_BeginMask = op.input(4).as_int();
  descriptor.m_EndMask = op.input(5).as_int();
  descriptor.m_ShrinkAxisMask = op.input(6).as_int();
  one_layer(net, op, &Support::IsStridedSliceSupported, &Layers::AddStridedSliceLayer, descriptor);
}

void gather(Network& net, const Operation& op) {
  // These types pick the overloads that take a descriptor.
  using Info = const armnn::TensorInfo&;
  using Query = bool (Support::*)(Info, Info, Info, const armnn::GatherDescriptor&, Reason) const;
  using Add = armnn::IConnectableLayer* (Layers::*)(const armnn::GatherDescriptor&, const char*);
  const auto axis = static_cast<int32_t>(op.input(0).wrap(op.input(1).as_int()));
  Value input = net.read(op.input(0));
  Value indices = net.read(op.input(2));
  net.define(op.output(),
             net.binary<Query, Add>(&Support::IsGatherSupported, &Layers::AddGatherLayer, input,
                                    indices, info_of(op.output()), armnn::GatherDescriptor(axis)));
}

// For a quantized tensor, Arm NN takes a stored value and not a real one.
float pad_value(const Operation& op) {
  if (!op.has(2)) return static_cast<float>(op.input(0).zero_point());
  const Operand value = op.input(2);
  return value.type() == NNC_INT32 ? static_cast<float>(value.as_int()) : value.as_float();
}

void pad(Network& net, const Operation& op) {
  const Paddings paddings = paddings_of(op.input(1));
  one_layer(net, op, &Support::IsPadSupported, &Layers::AddPadLayer,
            armnn::PadDescriptor(paddings, pad_value(op)));
}

void transpose(Network& net, const Operation& op) {
  Extents order(info_of(op.input(0)).GetNumDimensions());
  std::iota(order.rbegin(), order.rend(), 0);
  if (op.has(1)) order = unsigned_values(op.input(1));
  one_layer(net, op, &Support::IsTransposeSupported, &Layers::AddTransposeLayer,
            armnn::TransposeDescriptor(armnn::PermutationVector(order.data(), order.size())));
}

armnn::SpaceToDepthDescriptor depth_block_of(const Operation& op) {
  return {static_cast<unsigned>(op.input(1).as_int()), layout_of(op.flag(2))};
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
  descriptor.m_BlockShape = unsigned_values(op.input(1));
  descriptor.m_DataLayout = layout_of(op.flag(2));
  one_layer(net, op, &Support::IsBatchToSpaceNdSupported, &Layers::AddBatchToSpaceNdLayer,
            descriptor);
}

void space_to_batch_nd(Network& net, const Operation& op) {
  armnn::SpaceToBatchNdDescriptor descriptor;
  descriptor.m_BlockShape = unsigned_values(op.input(1));
  descriptor.m_PadList = paddings_of(op.input(2));
  descriptor.m_DataLayout = layout_of(op.flag(3));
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
