#pragma once

#include "generated/onnx/args/rnn.h"
#include "kernels/onnx/recurrent/sequence.h"

namespace nnconform::kernels::onnx {

inline void rnn(const RnnArgs& args) {
  for_each_sequence(args, [](const Sequence<RnnArgs>& cell) {
    cell.run([&](const Units& x, const Units& h) {
      return cell.apply(0, cell.clipped(cell.sums(0, x, h)));
    });
  });
}

}  // namespace nnconform::kernels::onnx
