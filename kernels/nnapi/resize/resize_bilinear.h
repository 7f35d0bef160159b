#pragma once

#include "generated/nnapi/args/resize_bilinear.h"
#include "kernels/nnapi/resize/sampling.h"

namespace nnconform::kernels {

template <class Real>
void resize_bilinear(const ResizeBilinearArgs<Real>& args) {
  const Real centre = args.half_pixel_centers ? 0.5 : 0;
  resize_image(args, [&](Index index, Index in_size, Index out_size) {
    return math::interpolate(resize_position<Real>(args, index, in_size, out_size) - centre,
                             in_size);
  });
}

}  // namespace nnconform::kernels
