// Tensors and windows in oneDNN's terms.
#pragma once

#include <oneapi/dnnl/dnnl.hpp>

#include "drivers/engines/common/plan/shapes.h"

namespace nnconform::engines::dnn {

using plan::Axes;
using plan::Format;
using plan::Tensor;

using Layout = dnnl::memory::desc;
using Dims = dnnl::memory::dims;

Layout layout_of(const Tensor& tensor);
// Its axis i is the tensor's axis order[i].
Layout layout_of(const Tensor& tensor, const Axes& order);
// oneDNN numbers the axes of an image as NCHW, however it is stored.
Layout image_layout(const Tensor& image, bool nchw);
// Leaves the arrangement in memory to the primitive.
Layout any_layout(const Layout& like);

// One member for the height and the width.
inline Dims both(const Window& window, int32_t WindowAxis::*member) {
  return {window.height.*member, window.width.*member};
}

}  // namespace nnconform::engines::dnn
