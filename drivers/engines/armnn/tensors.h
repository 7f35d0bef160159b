// Describes operands in Arm NN's terms.
#pragma once

#include <armnn/Tensor.hpp>
#include <armnn/Types.hpp>

#include "drivers/engines/armnn/release.h"
#include "drivers/engines/common/operation.h"

namespace nnconform::engines::arm {

armnn::TensorShape shape_of(const Extents& extents);
Extents extents_of(const armnn::TensorInfo& info);
armnn::TensorInfo with_extents(armnn::TensorInfo info, const Extents& extents);

armnn::TensorInfo info_of(const Operand& operand);
// It points into the model.
armnn::ConstTensor constant_of(const Operand& operand);

// The values of constant parameters.
using Paddings = std::vector<std::pair<unsigned, unsigned>>;
Extents unsigned_values(const Operand& operand);
Paddings paddings_of(const Operand& operand);
// In order, and each once.
std::vector<uint32_t> reduced_axes(const Operation& op);

inline armnn::DataLayout layout_of(bool nchw) {
  return nchw ? armnn::DataLayout::NCHW : armnn::DataLayout::NHWC;
}

}  // namespace nnconform::engines::arm
