// Tensors and windows in oneDNN's terms.
#pragma once

#include <oneapi/dnnl/dnnl.hpp>

#include "drivers/engines/common/plan/shapes.h"

namespace nnconform::engines::dnn {

using plan::Axes;
using plan::Format;
using plan::Tensor;

using Algorithm = dnnl::algorithm;
using Layout = dnnl::memory::desc;
using Dims = dnnl::memory::dims;

const dnnl::engine& cpu();

Layout layout_of(const Tensor& tensor);
// Its axis i is the tensor's axis order[i].
Layout layout_of(const Tensor& tensor, const Axes& order);
// oneDNN numbers the axes of an image as NCHW, however it is stored.
Layout image_layout(const Tensor& image, bool nchw);
// Leaves the arrangement in memory to the primitive.
Layout any_layout(const Layout& like);

// A tensor in one of a primitive's DNNL_ARG_ roles.
struct Argument {
  Argument(int role, const Tensor& tensor) : Argument(role, tensor, layout_of(tensor)) {}
  Argument(int role, Tensor tensor, const Layout& layout)
      : role(role), tensor(std::move(tensor)), layout(layout) {}

  int role;
  Tensor tensor;
  Layout layout;
};
using Arguments = std::vector<Argument>;

// One scale, or one for each channel.
inline std::vector<float> scales_of(const Format& format) {
  return format.is_per_channel() ? format.channel_scales : std::vector{format.scale};
}

// One member for the height and the width.
inline Dims both(const Window& window, int32_t WindowAxis::*member) {
  return {window.height.*member, window.width.*member};
}

}  // namespace nnconform::engines::dnn
