#include "drivers/engines/onednn/layouts.h"

#include <algorithm>
#include <numeric>

#include "drivers/engines/onednn/release.h"

namespace nnconform::engines::dnn {
namespace {

dnnl::memory::data_type data_type_for(const Format& format) {
  using enum dnnl::memory::data_type;
  switch (format.type) {
    case NNC_TENSOR_FLOAT32: return f32;
    case NNC_TENSOR_FLOAT16: return f16;
    case NNC_TENSOR_INT32: return s32;
    case NNC_TENSOR_BOOL8:
    case NNC_TENSOR_QUANT8_ASYMM: return u8;
    case NNC_TENSOR_QUANT8_ASYMM_SIGNED:
    case NNC_TENSOR_QUANT8_SYMM:
    case NNC_TENSOR_QUANT8_SYMM_PER_CHANNEL: return s8;
    default: throw Unsupported("oneDNN has no 16-bit integers");
  }
}

}  // namespace

// It is never destroyed, as the primitives in oneDNN's cache outlive this library.
const dnnl::engine& cpu() {
  static const auto* const engine = new dnnl::engine(dnnl::engine::kind::cpu, 0);
  return *engine;
}

Layout layout_of(const Tensor& tensor) {
  Axes order(tensor.rank());
  std::iota(order.begin(), order.end(), 0);
  return layout_of(tensor, order);
}

Layout layout_of(const Tensor& tensor, const Axes& order) {
  if (tensor.rank() > DNNL_MAX_NDIMS) {
    throw Unsupported("oneDNN has no tensors of rank " + std::to_string(tensor.rank()));
  }
  Dims dims(order.size());
  Dims strides(order.size());
  for (size_t i = 0; i < order.size(); ++i) {
    dims[i] = tensor.extents[order[i]];
    strides[i] = std::max(tensor.count(order[i] + 1, tensor.rank()), 1U);
  }
  return {dims, data_type_for(tensor.format), strides};
}

Layout image_layout(const Tensor& image, bool nchw) {
  return nchw ? layout_of(image) : layout_of(image, {0, 3, 1, 2});
}

Layout any_layout(const Layout& like) {
  return {dims_of(like), data_type_of(like), dnnl::memory::format_tag::any};
}

}  // namespace nnconform::engines::dnn
