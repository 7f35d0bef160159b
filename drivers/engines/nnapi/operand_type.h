#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "drivers/engines/common/errors.h"
#include "model/operand_type.h"
#include "nnconform/nnapi.h"
#include "nnconform/plugin.h"

namespace nnconform::engines::android {

inline const TypeInfo& type_of(const nnc_operand& operand) { return kTypes.at(operand.type); }

// None for an unknown rank.
template <class Tensor>
std::span<const int64_t> extents_of(const Tensor& tensor) {
  return {tensor.extents, static_cast<size_t>(std::max(tensor.rank, 0))};
}

inline bool has_known_shape(const nnc_operand& operand) {
  const auto extents = extents_of(operand);
  return operand.rank != NNC_UNKNOWN &&
         std::count(extents.begin(), extents.end(), NNC_UNKNOWN) == 0;
}

// An operand's type as the API takes it.
class DeclaredType {
 public:
  DeclaredType(const nnc_operand& operand, std::span<const int64_t> extents) {
    dimensions_.reserve(extents.size());
    for (const int64_t extent : extents) {
      if (extent < NNC_UNKNOWN || extent > UINT32_MAX) {
        throw Unsupported("the C API takes extents of 32 bits");
      }
      dimensions_.push_back(extent == NNC_UNKNOWN ? 0 : static_cast<uint32_t>(extent));
    }
    type_ = {operand.type, static_cast<uint32_t>(extents.size()),
             extents.empty() ? nullptr : dimensions_.data(), operand.scale, operand.zero_point};
  }
  DeclaredType(const DeclaredType&) = delete;
  DeclaredType& operator=(const DeclaredType&) = delete;

  const ANeuralNetworksOperandType* get() const { return &type_; }

 private:
  std::vector<uint32_t> dimensions_;
  ANeuralNetworksOperandType type_{};
};

}  // namespace nnconform::engines::android
