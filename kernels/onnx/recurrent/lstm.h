#pragma once

#include "generated/onnx/args/lstm.h"
#include "kernels/onnx/recurrent/sequence.h"

namespace nnconform::kernels::onnx {

inline void lstm(const LstmArgs& args) {
  for_each_sequence(args, [&](const Sequence<LstmArgs>& cell) {
    Units c = cell.start(args.initial_c);
    cell.run([&](const Units& x, const Units& h) -> Units {
      const auto gate = [&](Index number) {
        Units sums = cell.sums(number, x, h);
        if (args.peepholes.present())
          sums += args.peepholes.row(cell.direction()).segment(number * args.H, args.H) * c;
        return cell.apply(0, cell.clipped(sums));
      };
      const Units input = gate(0);
      const Units forget = args.input_forget != 0 ? Units(1 - input) : gate(2);
      c = forget * c + input * cell.apply(1, cell.clipped(cell.sums(3, x, h)));
      return gate(1) * cell.apply(2, c);
    });
    cell.finish(args.y_c, c);
  });
}

}  // namespace nnconform::kernels::onnx
