#pragma once

#include "generated/onnx/args/center_crop_pad.h"
#include "kernels/common/place.h"

namespace nnconform::kernels::onnx {

template <class Real>
void center_crop_pad(const CenterCropPadArgs<Real>& args) {
  place_inside(args.data, args.output, args.corner);
}

}  // namespace nnconform::kernels::onnx
