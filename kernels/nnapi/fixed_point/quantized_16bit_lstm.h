#pragma once

#include "generated/nnapi/args/quantized_16bit_lstm.h"
#include "kernels/nnapi/fixed_point/activations.h"
#include "kernels/nnapi/fixed_point/centred.h"

namespace nnconform::kernels {
namespace fixed {

// What enters one unit's gate, in Q3.12. The recurrent weights come first although the input's
// values do, because the CTS vectors need that.
template <class Gate>
Code joint_gate_sum(const Quantized16bitLstmArgs& args, const Gate& gate, Index unit,
                    const Codes& input_then_state) {
  const Codes weights = joined(centred_row(gate.recurrent_weights, unit, args.weights_zero_point),
                               centred_row(gate.weights, unit, args.weights_zero_point));
  const Code sum = gate.bias[unit] + dot(weights, input_then_state);
  return saturate<int16_t>(rescale(sum, args.sum_multiplier));
}

}  // namespace fixed

// Gates are Q0.15 and the cell is Q4.11.
inline void quantized_16bit_lstm(const Quantized16bitLstmArgs& args) {
  using namespace fixed;
  constexpr Code kZeroPoint = 128;
  for (Index batch = 0; batch < args.B; ++batch) {
    const Codes values = joined(centred_row(args.input, batch, kZeroPoint),
                                centred_row(args.state, batch, kZeroPoint));
    for (Index unit = 0; unit < args.U; ++unit) {
      const auto sum = [&](const auto& gate) { return joint_gate_sum(args, gate, unit, values); };
      const Code added = times(sigmoid(sum(args.ingate)), tanh(sum(args.candidate), kGateBits));
      const Code kept = times(sigmoid(sum(args.forget)), args.cell(batch, unit));
      const Code cell = saturate<int16_t>(shift_half_away(added, 4) + kept);
      const Code state =
          times(sigmoid(sum(args.outgate)), tanh(saturate<int16_t>(2 * cell), kGateBits));
      args.next_cell(batch, unit) = static_cast<int32_t>(cell);
      args.next_state(batch, unit) =
          static_cast<int32_t>(kZeroPoint + saturate<int8_t>(shift_half_away(state, 8)));
    }
  }
}

}  // namespace nnconform::kernels
