// The RNNs and float LSTMs: one step, a sequence, and a sequence in both directions.
#include "drivers/engines/onednn/cells.h"

namespace nnconform::engines::dnn {
namespace {

// To time-major order, or back from it.
Tensor swapped_unless(bool time_major, Primitives& dnn, const Tensor& sequence) {
  return time_major ? sequence : dnn.permute(sequence, {1, 0, 2});
}

std::vector<Tensor> rnn(Primitives& dnn, const Operation& op) {
  const auto [y, states] = rnn_cell(dnn, op, dnn.read_wide(op.input("input")).with_rank(3), {});
  return {states[0], y.reshaped(states[0].extents)};
}

std::vector<Tensor> lstm(Primitives& dnn, const Operation& op) {
  const auto [y, states] = lstm_cell(dnn, op, dnn.read_wide(op.input("input")).with_rank(3), {});
  Extents scratch = states[1].extents;
  scratch[1] *= op.has("input_to_input") ? 4 : 3;
  return {dnn.allocate({}, scratch), states[0], states[1], y.reshaped(states[0].extents)};
}

Translation one_direction(Cell cell) {
  return [=](Primitives& dnn, const Operation& op) {
    const Operand flag = op.input("time_major");
    const bool time_major = flag.type() == NNC_INT32 ? flag.as_int() != 0 : flag.as_bool();
    const Tensor x = swapped_unless(time_major, dnn, dnn.read_wide(op.input("input")));
    CellResults results = cell(dnn, op, x, {});
    results.states.insert(results.states.begin(),
                          swapped_unless(time_major, dnn, results.sequence));
    return results.states;
  };
}

// `cross_link` is an auxiliary weight that is there whenever any is.
Translation both_directions(Cell cell, std::string_view cross_link) {
  return [=](Primitives& dnn, const Operation& op) {
    const auto in_order = [&](const Tensor& sequence) {
      return swapped_unless(op.flag("time_major"), dnn, sequence);
    };
    Tensor forward_x = in_order(dnn.read_wide(op.input("input")));
    Tensor backward_x =
        op.has("aux_input") ? in_order(dnn.read_wide(op.input("aux_input"))) : forward_x;
    const bool linked = op.has(cross_link);
    if (linked) forward_x = backward_x = dnn.concatenate({forward_x, backward_x}, 2);
    const CellResults first = cell(dnn, op, forward_x, {.prefix = "fw_", .auxiliary = linked});
    const CellResults second =
        cell(dnn, op, backward_x, {.prefix = "bw_", .auxiliary = linked, .backward = true});

    std::vector results{in_order(first.sequence), in_order(second.sequence)};
    if (op.flag("merge_outputs")) results = {dnn.concatenate(results, 2)};
    results.insert(results.end(), first.states.begin(), first.states.end());
    results.insert(results.end(), second.states.begin(), second.states.end());
    return results;
  };
}

}  // namespace

Translations recurrent_translations() {
  return {
      {"BIDIRECTIONAL_SEQUENCE_LSTM", both_directions(lstm_cell, "fw_aux_to_forget")},
      {"BIDIRECTIONAL_SEQUENCE_RNN", both_directions(rnn_cell, "fw_aux_weights")},
      {"LSTM", lstm},
      {"RNN", rnn},
      {"UNIDIRECTIONAL_SEQUENCE_LSTM", one_direction(lstm_cell)},
      {"UNIDIRECTIONAL_SEQUENCE_RNN", one_direction(rnn_cell)},
  };
}

}  // namespace nnconform::engines::dnn
