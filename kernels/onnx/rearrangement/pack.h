#pragma once

#include <algorithm>

#include "generated/onnx/args/pack.h"
#include "kernels/common/lanes.h"

namespace nnconform::kernels::onnx {

inline void pack(const PackArgs& args) {
  const auto pack_row = [&](auto codes, auto words) {
    for (Index first = 0, bit = 0; first < codes.size(); first += args.digits) {
      int64_t group = 0;
      for (Index i = std::min(first + args.digits, codes.size()); i-- > first;) {
        group = group * args.base + codes[i];
      }
      for (Index i = 0; i < args.group_bits; ++i, ++bit) {
        words[bit / args.word_bits] |= (group >> i & 1) << bit % args.word_bits;
      }
    }
  };
  for_each_lane_of(args.x.shape(), args.along, pack_row, args.x, args.y);
}

}  // namespace nnconform::kernels::onnx
