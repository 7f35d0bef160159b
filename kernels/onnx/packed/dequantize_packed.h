#pragma once

#include <algorithm>

#include "generated/onnx/args/dequantize_packed.h"
#include "kernels/onnx/packed/block_formats.h"

namespace nnconform::kernels::onnx {

// Every product of a block's fields fits a float32, so only the last step rounds.
inline void dequantize_packed(const DequantizePackedArgs& args) {
  const auto element =
      std::ranges::find(packed::kFormats, args.format, &packed::Format::name)->element;
  for (Index i = 0; i < args.output.size(); ++i) {
    const packed::Block block(
        std::span(&args.x[i / args.block_size * args.block_bytes], args.block_bytes));
    args.output[i] =
        rounded_to(Element::Float32, element(block, static_cast<int>(i % args.block_size)));
  }
}

}  // namespace nnconform::kernels::onnx
