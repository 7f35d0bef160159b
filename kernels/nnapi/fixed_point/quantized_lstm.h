#pragma once

#include <algorithm>

#include "generated/nnapi/args/quantized_lstm.h"
#include "kernels/nnapi/fixed_point/activations.h"
#include "kernels/nnapi/fixed_point/centred.h"
#include "kernels/nnapi/fixed_point/layer_norm.h"

namespace nnconform::kernels {
namespace fixed {

// One row of the batch, less the zero points.
struct LstmRow {
  Codes input;
  Codes state;
  Codes cell;
};

// In units of the gate's sum scale if it is to be normalized, and else in Q3.12.
template <class Gate>
Code weighted_sum(const Gate& gate, const LstmRow& row, Index unit) {
  Code sum = 0;
  const auto add = [&](Code term, double multiplier) {
    sum = saturate<int16_t>(sum + rescale(term, multiplier));
  };
  const Code bias = gate.norm_weights.present() ? 0 : gate.bias[unit];
  add(bias + dot(centred_row(gate.weights, unit), row.input), gate.input_multiplier);
  add(dot(centred_row(gate.recurrent_weights, unit), row.state), gate.state_multiplier);
  if constexpr (requires { gate.peephole; }) {
    if (gate.peephole.present()) add(gate.peephole[unit] * row.cell[unit], gate.cell_multiplier);
  }
  return sum;
}

// What enters the gate's activation, in Q3.12.
template <class Gate>
Codes gate_sums(const Gate& gate, const LstmRow& row) {
  Codes sums(row.cell.size());
  for (Index unit = 0; unit < std::ssize(sums); ++unit) sums[unit] = weighted_sum(gate, row, unit);
  if (!gate.norm_weights.present()) return sums;
  normalize(sums);
  for (Index unit = 0; unit < std::ssize(sums); ++unit) {
    const Code weighted = sums[unit] * gate.norm_weights[unit] + gate.bias[unit];
    sums[unit] =
        saturate<int16_t>(rescale(shift_half_away(weighted, kNormBits), gate.norm_multiplier));
  }
  return sums;
}

inline Codes updated_cell(const QuantizedLstmArgs& args, const LstmRow& row) {
  const bool coupled = !args.ingate.weights.present();
  const Codes ingate = coupled ? Codes() : gate_sums(args.ingate, row);
  const Codes forget = gate_sums(args.forget, row);
  const Codes candidate = gate_sums(args.candidate, row);
  Codes cell(args.U);
  for (Index unit = 0; unit < args.U; ++unit) {
    const Code keep = sigmoid(forget[unit]);
    const Code admit = coupled ? kOne - keep : sigmoid(ingate[unit]);
    const Code added = admit * tanh(candidate[unit], kGateBits);
    const Code sum = shift_half_away(keep * row.cell[unit], 15) +
                     shift_half_away(added, 30 - static_cast<int>(args.cell_bits));
    cell[unit] = saturate<int16_t>(std::clamp(sum, -args.cell_limit, args.cell_limit));
  }
  return cell;
}

// `row` holds the updated cell.
inline Codes hidden_values(const QuantizedLstmArgs& args, const LstmRow& row) {
  Codes hidden = gate_sums(args.outgate, row);
  for (Index unit = 0; unit < args.U; ++unit) {
    const Code product =
        sigmoid(hidden[unit]) * tanh(row.cell[unit], static_cast<int>(args.cell_bits));
    hidden[unit] =
        saturate<int8_t>(args.hidden_zero_point + rescale(product, args.hidden_multiplier));
  }
  return hidden;
}

inline Codes projected(const QuantizedLstmArgs& args, Codes hidden) {
  if (!args.projection_weights.present()) return hidden;
  for (Code& value : hidden) value -= args.hidden_zero_point;
  Codes state(args.Y);
  for (Index y = 0; y < args.Y; ++y) {
    const Code bias = args.projection_bias.present() ? args.projection_bias[y] : 0;
    const Code value = rescale(bias + dot(centred_row(args.projection_weights, y), hidden),
                               args.projection_multiplier);
    const Code clipped = std::clamp(value, -args.projection_limit, args.projection_limit);
    state[y] = saturate<int8_t>(args.state_zero_point + clipped);
  }
  return state;
}

}  // namespace fixed

inline void quantized_lstm(const QuantizedLstmArgs& args) {
  using namespace fixed;
  for (Index batch = 0; batch < args.B; ++batch) {
    LstmRow row{centred_row(args.input, batch, args.input_zero_point),
                centred_row(args.state, batch, args.state_zero_point),
                centred_row(args.cell, batch)};
    row.cell = updated_cell(args, row);
    std::ranges::copy(row.cell, &args.next_cell(batch, 0));
    std::ranges::copy(projected(args, hidden_values(args, row)), &args.next_state(batch, 0));
  }
  std::ranges::copy(args.next_state, args.output.begin());
}

}  // namespace nnconform::kernels
