#include "drivers/engines/armnn/tensors.h"

#include <set>

namespace nnconform::engines::arm {
namespace {

armnn::DataType data_type_of(const Operand& operand) {
  using enum armnn::DataType;
  switch (operand.type()) {
    case NNC_TENSOR_FLOAT32: return Float32;
    case NNC_TENSOR_FLOAT16: return Float16;
    case NNC_INT32:
    case NNC_TENSOR_INT32: return Signed32;
    case NNC_TENSOR_BOOL8: return Boolean;
    case NNC_TENSOR_QUANT8_ASYMM: return QAsymmU8;
    case NNC_TENSOR_QUANT8_ASYMM_SIGNED: return QAsymmS8;
    case NNC_TENSOR_QUANT8_SYMM:
    case NNC_TENSOR_QUANT8_SYMM_PER_CHANNEL: return QSymmS8;
    case NNC_TENSOR_QUANT16_SYMM: return QSymmS16;
    default: operand.refuse("has a type that Arm NN lacks");
  }
}

}  // namespace

armnn::TensorShape shape_of(const Extents& extents) {
  if (extents.empty()) return armnn::TensorShape(armnn::Dimensionality::Scalar);
  if (extents.size() > armnn::MaxNumOfTensorDimensions) {
    throw Unsupported("Arm NN has no tensors of rank " + std::to_string(extents.size()));
  }
  if (element_count(extents) == 0) throw Unsupported("Arm NN has no empty tensors");
  return {static_cast<unsigned>(extents.size()), extents.data()};
}

Extents extents_of(const armnn::TensorInfo& info) {
  Extents extents(info.GetNumDimensions());
  for (unsigned i = 0; i < extents.size(); ++i) extents[i] = info.GetShape()[i];
  return extents;
}

armnn::TensorInfo with_extents(armnn::TensorInfo info, const Extents& extents) {
  info.SetShape(shape_of(extents));
  return info;
}

armnn::TensorInfo info_of(const Operand& operand) {
  const armnn::TensorShape shape = shape_of(operand.extents());
  const armnn::DataType type = data_type_of(operand);
  if (const auto scales = operand.channel_scales(); !scales.empty()) {
    return {shape, type, std::vector(scales.begin(), scales.end()),
            static_cast<unsigned>(operand.channel_dim())};
  }
  return {shape, type, operand.scale() != 0 ? operand.scale() : kNoScale, operand.zero_point()};
}

armnn::ConstTensor constant_of(const Operand& operand) {
  const void* data = operand.data();
  return const_tensor(info_of(operand), data);
}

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

std::vector<uint32_t> reduced_axes(const Operation& op) {
  std::set<uint32_t> axes;
  for (const int32_t axis : op.input("axes").as_ints()) axes.insert(op.input("input").wrap(axis));
  return {axes.begin(), axes.end()};
}

}  // namespace nnconform::engines::arm
