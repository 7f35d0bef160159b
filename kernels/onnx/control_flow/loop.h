#pragma once

#include <algorithm>

#include "generated/onnx/args/loop.h"
#include "kernels/common/results.h"
#include "kernels/onnx/control_flow/rounds.h"

namespace nnconform::kernels::onnx {

inline void loop(const LoopArgs& args) {
  const size_t carried = args.values.size();
  const bool starts = !args.cond.present() || args.cond[0] != 0;
  const auto flag = [&](bool value) {
    return Tensor{Extents(args.flag_rank, 1), {static_cast<std::byte>(value)}};
  };
  std::vector<Tensor> inputs = {{Extents(args.counter_rank, 1)}, flag(starts)};
  inputs.insert(inputs.end(), args.values.begin(), args.values.end());
  std::vector<Tensor> collected = no_rounds(args.body, 1 + carried);
  bool goes_on = starts;
  for (int64_t round = 0; goes_on && (!args.trips.present() || round < args.trips[0]); ++round) {
    args.body.check_loop_timeout();
    const auto counter = std::as_bytes(std::span(&round, 1));
    inputs[0].data.assign(counter.begin(), counter.end());
    std::vector<Tensor> outputs = args.body.run(inputs);
    const bool wanted = !outputs[0].data.empty() && outputs[0].data.front() != std::byte{0};
    inputs[1] = flag(wanted);
    goes_on = wanted || !args.cond.present();
    std::move(outputs.begin() + 1, outputs.begin() + 1 + std::ssize(args.values),
              inputs.begin() + 2);
    for (size_t i = 0; i < collected.size(); ++i)
      args.body.stack(collected[i], outputs[1 + carried + i]);
  }
  collected.insert(collected.begin(), inputs.begin() + 2, inputs.end());
  return_values(std::move(collected), args.results);
}

}  // namespace nnconform::kernels::onnx
