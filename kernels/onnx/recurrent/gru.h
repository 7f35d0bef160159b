#pragma once

#include "generated/onnx/args/gru.h"
#include "kernels/onnx/recurrent/sequence.h"

namespace nnconform::kernels::onnx {

inline void gru(const GruArgs& args) {
  for_each_sequence(args, [&](const Sequence<GruArgs>& cell) {
    cell.run([&](const Units& x, const Units& h) -> Units {
      const Units update = cell.apply(0, cell.clipped(cell.sums(0, x, h)));
      const Units reset = cell.apply(0, cell.clipped(cell.sums(1, x, h)));
      const Units recalled = args.linear_before_reset != 0 ? Units(reset * cell.from_state(2, h))
                                                           : cell.from_state(2, reset * h);
      const Units candidate = cell.apply(1, cell.clipped(cell.from_input(2, x) + recalled));
      return (1 - update) * candidate + update * h;
    });
  });
}

}  // namespace nnconform::kernels::onnx
