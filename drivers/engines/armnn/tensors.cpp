#include "drivers/engines/armnn/tensors.h"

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
  return {shape, type, operand.scale(), operand.zero_point()};
}

armnn::ConstTensor constant_of(const Operand& operand) {
  const void* data = operand.data();
  return {info_of(operand), data};
}

}  // namespace nnconform::engines::arm
