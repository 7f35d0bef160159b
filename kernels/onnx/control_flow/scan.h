#pragma once

#include <algorithm>

#include "generated/onnx/args/scan.h"
#include "kernels/common/results.h"
#include "kernels/onnx/control_flow/rounds.h"

namespace nnconform::kernels::onnx {

// A stored tensor as [blocks, steps, bytes of one step], where the steps are along `axis`.
struct ScanLayout {
  ScanLayout(const Extents& shape, Index axis, size_t bytes)
      : blocks(element_count(std::span(shape).first(axis))),
        steps(shape[axis]),
        run(bytes == 0 ? 0 : static_cast<Index>(bytes) / (blocks * steps)) {}

  Index offset(Index block, Index step) const { return (block * steps + step) * run; }

  Index blocks;
  Index steps;
  Index run;
};

inline Tensor scanned_step(const Tensor& whole, Index axis, Index step) {
  const ScanLayout layout(whole.shape, axis, whole.data.size());
  Tensor part = {whole.shape};
  part.shape.erase(part.shape.begin() + axis);
  for (Index block = 0; layout.run > 0 && block < layout.blocks; ++block) {
    const auto first = whole.data.begin() + layout.offset(block, step);
    part.data.insert(part.data.end(), first, first + layout.run);
  }
  return part;
}

// Moves the first axis of `rounds` to `axis`.
inline Tensor arranged_rounds(const Tensor& rounds, Index axis, bool backwards) {
  Tensor whole = rounds;
  const Index rank = std::ssize(whole.shape);
  // The rules check the axis only where the body declares a rank.
  axis = std::clamp<Index>(axis < 0 ? axis + rank : axis, 0, rank - 1);
  std::rotate(whole.shape.begin(), whole.shape.begin() + 1, whole.shape.begin() + axis + 1);
  const ScanLayout layout(whole.shape, axis, whole.data.size());
  for (Index round = 0; layout.run > 0 && round < layout.steps; ++round) {
    for (Index block = 0; block < layout.blocks; ++block) {
      std::copy_n(
          rounds.data.begin() + (round * layout.blocks + block) * layout.run, layout.run,
          whole.data.begin() + layout.offset(block, backwards ? layout.steps - 1 - round : round));
    }
  }
  return whole;
}

inline void scan(const ScanArgs& args) {
  const Index states = args.states;
  std::vector<Tensor> inputs = args.values;
  std::vector<Tensor> collected = no_rounds(args.body, states);
  for (Index round = 0; round < args.rounds; ++round) {
    args.body.check_loop_timeout();
    for (Index i = 0; i < args.num_scan_inputs; ++i) {
      const Index step = args.scan_input_directions[i] == 0 ? round : args.rounds - 1 - round;
      inputs[states + i] = scanned_step(args.values[states + i], args.input_axes[i], step);
    }
    std::vector<Tensor> outputs = args.body.run(inputs);
    std::move(outputs.begin(), outputs.begin() + states, inputs.begin());
    for (size_t i = 0; i < collected.size(); ++i)
      args.body.stack(collected[i], outputs[states + i]);
  }
  inputs.resize(states);
  for (size_t i = 0; i < collected.size(); ++i) {
    inputs.push_back(arranged_rounds(collected[i], args.scan_output_axes[i],
                                     args.scan_output_directions[i] != 0));
  }
  return_values(std::move(inputs), args.results);
}

}  // namespace nnconform::kernels::onnx
