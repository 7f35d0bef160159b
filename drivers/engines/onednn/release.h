// All that differs between oneDNN 2 and 3. The rest of the adapter is written as for release 3.
#pragma once

#include <tuple>

#include "drivers/engines/common/plan/builder.h"
#include "drivers/engines/onednn/layouts.h"

namespace nnconform::engines::dnn {

// Attributes of a primitive, with the scales and zero points that it takes when it runs.
struct Attributes {
  // With a scratchpad for each execution, so that several can run at once.
  Attributes() { attr.set_scratchpad_mode(dnnl::scratchpad_mode::user); }

  dnnl::primitive_attr attr;
  Arguments arguments;
};

// For a reorder between float32 and another format.
Attributes converting(plan::Builder& builder, const Format& from, const Format& to);

// For a sum of products of codes. `channel_axes` has a bit for each axis of the weights that runs
// along the result's channels.
Attributes rescaling(plan::Builder& builder, const Format& x, const Format& weights,
                     const Format& result, int channel_axes);

dnnl::concat::primitive_desc describe_concat(const Layout& result, int axis,
                                             const std::vector<Layout>& parts,
                                             const Attributes& attributes);

#if DNNL_VERSION_MAJOR >= 3

using Pooling = dnnl::pooling_forward;
using Softmax = dnnl::softmax_forward;
inline constexpr dnnl::cpu_isa kAnyIsa = dnnl::cpu_isa::isa_default;
// A quantized primitive adds its bias, and applies its activation, to real numbers.
inline constexpr bool kFinishesInRealNumbers = true;

inline Dims dims_of(const Layout& layout) { return layout.get_dims(); }
inline auto data_type_of(const Layout& layout) { return layout.get_data_type(); }
inline auto result_like(const Tensor& source) { return std::tuple(layout_of(source)); }
inline auto rnn_slope(float slope) { return std::tuple(slope); }

inline void append_eltwise(dnnl::post_ops& ops, Algorithm algorithm, float alpha, float beta) {
  ops.append_eltwise(algorithm, alpha, beta);
}

template <class Primitive, class... Parameters>
dnnl::primitive_desc describe(const Attributes& attributes, const Parameters&... parameters) {
  return typename Primitive::primitive_desc(cpu(), parameters..., attributes.attr);
}

#else

using Pooling = dnnl::pooling_v2_forward;
using Softmax = dnnl::softmax_v2_forward;
inline constexpr dnnl::cpu_isa kAnyIsa = dnnl::cpu_isa::all;
// The bias is in units of the integer sum, and the activation in steps of the result.
inline constexpr bool kFinishesInRealNumbers = false;

inline Dims dims_of(const Layout& layout) { return layout.dims(); }
inline auto data_type_of(const Layout& layout) { return layout.data_type(); }
inline auto result_like(const Tensor& /*source*/) { return std::tuple(); }
inline auto rnn_slope(float slope) { return std::tuple(dnnl::rnn_flags::undef, slope); }

inline void append_eltwise(dnnl::post_ops& ops, Algorithm algorithm, float alpha, float beta) {
  ops.append_eltwise(1, algorithm, alpha, beta);
}

template <class Primitive, class... Parameters>
dnnl::primitive_desc describe(const Attributes& attributes, const Parameters&... parameters) {
  const typename Primitive::desc descriptor(parameters...);
  return {&descriptor.data, &attributes.attr, cpu(), nullptr};
}

#endif

}  // namespace nnconform::engines::dnn
