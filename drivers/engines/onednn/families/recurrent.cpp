// The RNNs and float LSTMs: one step, a sequence, and a sequence in both directions.
#include "drivers/engines/onednn/cells.h"

namespace nnconform::engines::dnn {
namespace {

constexpr CellInputs kRnn{.weights = 1, .state = 4, .activation = 5};

constexpr CellInputs lstm_inputs(size_t layer_norm) {
  return {.weights = 1, .state = 18, .activation = 20, .layer_norm = layer_norm};
}

// To time-major order, or back from it.
Tensor swapped_unless(bool time_major, Primitives& dnn, const Tensor& sequence) {
  return time_major ? sequence : dnn.permute(sequence, {1, 0, 2});
}

std::vector<Tensor> rnn(Primitives& dnn, const Operation& op) {
  const auto [y, states] = rnn_cell(dnn, op, dnn.read_wide(op.input(0)).with_rank(3), kRnn);
  return {states[0], y.reshaped(states[0].extents)};
}

std::vector<Tensor> lstm(Primitives& dnn, const Operation& op) {
  const auto [y, states] =
      lstm_cell(dnn, op, dnn.read_wide(op.input(0)).with_rank(3), lstm_inputs(23));
  Extents scratch = states[1].extents;
  scratch[1] *= op.has(1) ? 4 : 3;
  return {dnn.allocate({}, scratch), states[0], states[1], y.reshaped(states[0].extents)};
}

Translation one_direction(Cell cell, const CellInputs& at, size_t time_major_position) {
  return [=](Primitives& dnn, const Operation& op) {
    const Operand flag = op.input(time_major_position);
    const bool time_major = flag.type() == NNC_INT32 ? flag.as_int() != 0 : flag.as_bool();
    const Tensor x = swapped_unless(time_major, dnn, dnn.read_wide(op.input(0)));
    CellResults results = cell(dnn, op, x, at);
    results.states.insert(results.states.begin(),
                          swapped_unless(time_major, dnn, results.sequence));
    return results.states;
  };
}

struct Bidirectional {
  Cell cell;
  CellInputs forward;
  CellInputs backward;
  size_t auxiliary;
  size_t cross_link;  // An auxiliary weight that is there whenever any is.
  size_t time_major;
  size_t merge;

  std::vector<Tensor> operator()(Primitives& dnn, const Operation& op) const {
    const auto in_order = [&](const Tensor& sequence) {
      return swapped_unless(op.flag(time_major), dnn, sequence);
    };
    Tensor forward_x = in_order(dnn.read_wide(op.input(0)));
    Tensor backward_x =
        op.has(auxiliary) ? in_order(dnn.read_wide(op.input(auxiliary))) : forward_x;
    if (op.has(cross_link)) forward_x = backward_x = dnn.concatenate({forward_x, backward_x}, 2);
    const auto run = [&](const Tensor& x, CellInputs at) {
      if (!op.has(cross_link)) at.auxiliary_weights.reset();
      return cell(dnn, op, x, at);
    };
    const CellResults first = run(forward_x, forward);
    const CellResults second = run(backward_x, backward);

    std::vector results{in_order(first.sequence), in_order(second.sequence)};
    if (op.flag(merge)) results = {dnn.concatenate(results, 2)};
    results.insert(results.end(), first.states.begin(), first.states.end());
    results.insert(results.end(), second.states.begin(), second.states.end());
    return results;
  }
};

constexpr Bidirectional kBidirectionalRnn{
    .cell = rnn_cell,
    .forward = {.weights = 1, .state = 4, .activation = 12, .auxiliary_weights = 10},
    .backward =
        {.weights = 5, .state = 8, .activation = 12, .auxiliary_weights = 11, .backward = true},
    .auxiliary = 9,
    .cross_link = 10,
    .time_major = 13,
    .merge = 14};

constexpr Bidirectional kBidirectionalLstm{.cell = lstm_cell,
                                           .forward = {.weights = 1,
                                                       .state = 35,
                                                       .activation = 48,
                                                       .layer_norm = 53,
                                                       .auxiliary_weights = 40},
                                           .backward = {.weights = 18,
                                                        .state = 37,
                                                        .activation = 48,
                                                        .layer_norm = 57,
                                                        .auxiliary_weights = 44,
                                                        .backward = true},
                                           .auxiliary = 39,
                                           .cross_link = 41,
                                           .time_major = 52,
                                           .merge = 51};

}  // namespace

Translations recurrent_translations() {
  return {
      {"BIDIRECTIONAL_SEQUENCE_LSTM", kBidirectionalLstm},
      {"BIDIRECTIONAL_SEQUENCE_RNN", kBidirectionalRnn},
      {"LSTM", lstm},
      {"RNN", rnn},
      {"UNIDIRECTIONAL_SEQUENCE_LSTM", one_direction(lstm_cell, lstm_inputs(24), 23)},
      {"UNIDIRECTIONAL_SEQUENCE_RNN", one_direction(rnn_cell, kRnn, 6)},
  };
}

}  // namespace nnconform::engines::dnn
