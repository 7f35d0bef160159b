// The two resizes.
#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

template <armnn::ResizeMethod kMethod>
void resize(Network& net, const Operation& op) {
  // Whether these are sizes or factors, sampling depends only on the shape that they give.
  const bool has_sizes = op.form() == "sizes";
  op.input(has_sizes ? "out_width" : "width_factor").require_constant();
  op.input(has_sizes ? "out_height" : "height_factor").require_constant();
  const bool nchw = op.flag("nchw");
  const Extents output = op.output().extents();
  armnn::ResizeDescriptor descriptor;
  descriptor.m_Method = kMethod;
  descriptor.m_TargetHeight = output[image_axes(nchw).height];
  descriptor.m_TargetWidth = output[image_axes(nchw).width];
  descriptor.m_DataLayout = layout_of(nchw);
  descriptor.m_AlignCorners = op.flag("align_corners");
  descriptor.m_HalfPixelCenters = op.flag("half_pixel_centers");
  one_layer(net, op, &Support::IsResizeSupported, &Layers::AddResizeLayer, descriptor);
}

}  // namespace

Translations resize_translations() {
  return {
      {"RESIZE_BILINEAR", resize<armnn::ResizeMethod::Bilinear>},
      {"RESIZE_NEAREST_NEIGHBOR", resize<armnn::ResizeMethod::NearestNeighbor>},
  };
}

}  // namespace nnconform::engines::arm
