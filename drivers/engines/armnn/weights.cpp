#include "drivers/engines/armnn/weights.h"

#include <armnnUtils/Transpose.hpp>

#include <armnn/TypesUtils.hpp>

namespace nnconform::engines::arm {

armnn::ConstTensor reordered(const armnn::ConstTensor& filter,
                             const armnn::PermutationVector& order,
                             std::vector<std::byte>& storage) {
  armnn::TensorInfo info = filter.GetInfo();
  info.SetShape(armnnUtils::TransposeTensorShape(filter.GetShape(), order));
  storage.resize(info.GetNumBytes());
  armnnUtils::Transpose(filter.GetShape(), order, filter.GetMemoryArea(), storage.data(),
                        armnn::GetDataTypeSize(info.GetDataType()));
  return {info, storage.data()};
}

}  // namespace nnconform::engines::arm
