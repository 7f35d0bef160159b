// Builds a program from XNNPACK's operators. Each file in families/ gives a part of the table.
#pragma once

#include <algorithm>

#include "drivers/engines/common/plan/shapes.h"
#include "drivers/engines/xnnpack/calls.h"

namespace nnconform::engines::xnn {

using plan::Axes;
using plan::Format;
using plan::Range;
using plan::Tensor;

// XNNPACK's names for NNAPI's types.
inline constexpr int32_t kF32 = NNC_TENSOR_FLOAT32;
inline constexpr int32_t kF16 = NNC_TENSOR_FLOAT16;
inline constexpr int32_t kQU8 = NNC_TENSOR_QUANT8_ASYMM;
inline constexpr int32_t kQS8 = NNC_TENSOR_QUANT8_ASYMM_SIGNED;

class Operators : public plan::Builder {
 public:
  Operators(const nnc_graph& graph, pthreadpool_t threads) : Builder(graph), threads_(threads) {}

  // Throws Unsupported if XNNPACK refuses to create the operator.
  void add(const Call& call);

  // Reads an operand as it is if the operator takes its type, and otherwise as float32.
  template <class ByType>
  Tensor read_for(const ByType& operators, const Operand& operand) {
    const Tensor tensor = read(operand);
    return operators.contains(tensor.type()) ? tensor : convert(tensor, {});
  }

  Tensor copy(const Tensor& tensor) override;
  Tensor permute(const Tensor& tensor, const Axes& order) override;
  Tensor slice(const Tensor& tensor, uint32_t axis, uint32_t begin, uint32_t size) override;
  Tensor concatenate(const std::vector<Tensor>& parts, uint32_t axis) override;
  Tensor pad(const Tensor& tensor, const plan::Padding& padding, uint32_t bits) override;

 private:
  plan::Results translate(const Operation& op) override;
  Tensor convert_float32(const Tensor& tensor, const Format& format) override;

  pthreadpool_t threads_;
};

// The format that an operator gives for this input: the operation's own, unless it was widened.
inline Format result_format(const Tensor& input, const Operation& op) {
  return input.type() == kF32 ? Format{} : plan::format_of(op.output());
}

// Top, right, bottom and left. Negative padding is passed in another way.
inline auto padding_of(const Window& window) {
  return std::tuple(window.height.pad_before, std::max(window.width.pad_after, 0),
                    std::max(window.height.pad_after, 0), window.width.pad_before);
}

inline auto size_and_stride(const Window& window) {
  return std::tuple(window.height.size, window.width.size, window.height.stride,
                    window.width.stride);
}

inline auto dilation_of(const Window& window) {
  return std::tuple(window.height.dilation, window.width.dilation);
}

// For the result of an operator on two tensors.
Tensor allocate_broadcast(Operators& xnn, const Tensor& a, const Tensor& b, const Format& format);

using Translation = plan::Translation<Operators>;
using Translations = plan::Translations<Operators>;

Translations convolution_translations();
Translations elementwise_translations();
Translations image_translations();
Translations reduction_translations();

}  // namespace nnconform::engines::xnn
