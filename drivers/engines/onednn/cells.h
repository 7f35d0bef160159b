// One direction of an RNN or an LSTM, over a time-major float32 sequence.
#pragma once

#include <optional>

#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {

// Where a cell's operands are among the inputs of its operation.
struct CellInputs {
  size_t weights;     // The first of the block of weights and biases.
  size_t state;       // An LSTM's cell state is the next.
  size_t activation;  // An LSTM's two clips are the next.
  size_t layer_norm = 0;
  // The first of those for the auxiliary input, if the sequence has it joined to each step.
  std::optional<size_t> auxiliary_weights;
  bool backward = false;
};

struct CellResults {
  Tensor sequence;
  std::vector<Tensor> states;  // The output state, and then an LSTM's cell state.
};

using Cell = CellResults (*)(Primitives&, const Operation&, const Tensor& sequence,
                             const CellInputs&);

CellResults rnn_cell(Primitives& dnn, const Operation& op, const Tensor& sequence,
                     const CellInputs& at);
CellResults lstm_cell(Primitives& dnn, const Operation& op, const Tensor& sequence,
                      const CellInputs& at);

}  // namespace nnconform::engines::dnn
