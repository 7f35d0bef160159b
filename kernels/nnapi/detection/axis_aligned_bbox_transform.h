#pragma once

#include "generated/nnapi/args/axis_aligned_bbox_transform.h"
#include "kernels/common/box.h"

namespace nnconform::kernels {

template <class Real>
void axis_aligned_bbox_transform(const AxisAlignedBboxTransformArgs<Real>& args) {
  for (Index r = 0; r < args.R; ++r) {
    for (Index index = r * args.classes; index < (r + 1) * args.classes; ++index) {
      const Box<Real> decoded = decode_box(box_at(args.boxes, r), args.deltas, index);
      store_box(args.output, index, clip_box(decoded, args.image_sizes, args.batch[r]));
    }
  }
}

}  // namespace nnconform::kernels
