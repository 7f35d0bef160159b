#pragma once

#include <algorithm>

#include "generated/onnx/args/unpack.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels::onnx {

inline void unpack(const UnpackArgs& args) {
  const auto unpack_row = [&](auto words, auto codes) {
    for (Index first = 0, bit = 0; first < codes.size(); first += args.digits) {
      int64_t group = 0;
      for (Index i = 0; i < args.group_bits; ++i, ++bit) {
        group |= (words[bit / args.word_bits] >> bit % args.word_bits & 1) << i;
      }
      for (Index i = first; i < std::min(first + args.digits, codes.size()); ++i) {
        codes[i] = static_cast<int32_t>(group % args.base);
        group /= args.base;
      }
    }
  };
  for_each_lane_of(args.y.shape(), args.along, unpack_row, args.x, args.y);
}

}  // namespace nnconform::kernels::onnx
