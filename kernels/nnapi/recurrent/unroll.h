#pragma once

#include "kernels/tensor.h"

// Runs an LstmCell or an RnnCell over one step, a sequence, or a sequence in both directions.
namespace nnconform::kernels {

// The [batch, width] matrix that a sequence holds for time `t`.
template <class T>
auto time_step(TensorRef<T> sequence, Index t, bool time_major) {
  const Index major = sequence.extent(0);
  const Index minor = sequence.extent(1);
  const Index width = sequence.extent(2);
  return time_major ? sequence.matrix(major * minor, width).block(t * minor, 0, minor, width)
                    : sequence.matrix(major, minor * width).block(0, t * width, major, width);
}

template <class Cell, class Args>
void run_one_step(const Args& args) {
  Cell cell(args, args);
  args.output.matrix() = cell.step(args.input.matrix());
  cell.store_state(args);
}

template <class Cell, class Args>
void run_forward(const Args& args) {
  const auto at = [&](auto sequence, Index t) { return time_step(sequence, t, args.time_major); };
  Cell cell(args, args);
  for (Index t = 0; t < args.L; ++t) at(args.output, t) = cell.step(at(args.input, t));
  cell.store_state(args);
}

template <class Cell, class Args>
void run_both_ways(const Args& args) {
  const auto at = [&](auto sequence, Index t) { return time_step(sequence, t, args.time_major); };
  const auto step = [&](Cell & cell, auto input, Index t) -> const auto& {
    return args.cross_linked ? cell.step(at(input, t), at(args.aux_input, t))
                             : cell.step(at(input, t));
  };
  Cell forward(args, args.fw);
  for (Index t = 0; t < args.L; ++t) {
    const auto& result = step(forward, args.input, t);
    at(args.merge_outputs ? args.output : args.fw.output, t).leftCols(result.cols()) = result;
  }
  forward.store_state(args.fw);

  Cell backward(args, args.bw);
  for (Index t = args.L - 1; t >= 0; --t) {
    const auto& result = step(backward, args.parallel ? args.aux_input : args.input, t);
    at(args.merge_outputs ? args.output : args.bw.output, t).rightCols(result.cols()) = result;
  }
  backward.store_state(args.bw);
}

}  // namespace nnconform::kernels
