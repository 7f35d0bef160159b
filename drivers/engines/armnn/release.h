// What differs between Arm NN 20.08 and 23.08, apart from their layers, which are in releases/.
#pragma once

#include <memory>

#include <armnn/BackendHelper.hpp>
#include <armnn/INetwork.hpp>
#include <armnn/Version.hpp>

namespace nnconform::engines::arm {

inline constexpr const char* kBackend = "CpuRef";

using Reason = armnn::Optional<std::string&>;

#if ARMNN_MAJOR_VERSION == 33

inline constexpr const char* kRelease = "23.08";
// The scale of a tensor that is not quantized.
inline constexpr float kNoScale = 1;

using Support = armnn::LayerSupportHandle;
template <class... Arguments>
using QueryOf = bool (Support::*)(const Arguments&..., Reason);

inline std::shared_ptr<Support> layer_support() {
  return std::make_shared<Support>(armnn::GetILayerSupportByBackendId(kBackend));
}

inline armnn::ConstTensor const_tensor(armnn::TensorInfo info, const void* data) {
  info.SetConstant();
  return {info, data};
}

inline armnn::OptimizerOptionsOpaque optimizer_options(bool in_float16) {
  armnn::OptimizerOptionsOpaque options;
  options.SetReduceFp32ToFp16(in_float16);
  return options;
}

#else

inline constexpr const char* kRelease = "20.08";
inline constexpr float kNoScale = 0;

using Support = armnn::ILayerSupport;
template <class... Arguments>
using QueryOf = bool (Support::*)(const Arguments&..., Reason) const;

inline std::shared_ptr<Support> layer_support() {
  return armnn::GetILayerSupportByBackendId(kBackend);
}

inline armnn::ConstTensor const_tensor(const armnn::TensorInfo& info, const void* data) {
  return {info, data};
}

inline armnn::OptimizerOptions optimizer_options(bool in_float16) {
  armnn::OptimizerOptions options;
  options.m_ReduceFp32ToFp16 = in_float16;
  return options;
}

#endif

}  // namespace nnconform::engines::arm
