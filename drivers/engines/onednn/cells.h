// One direction of an RNN or an LSTM, over a time-major float32 sequence.
#pragma once

#include <string>
#include <string_view>

#include "drivers/engines/onednn/primitives.h"

namespace nnconform::engines::dnn {

// The operands of one direction of an operation.
struct CellInputs {
  std::string_view prefix;  // Of their names: "fw_" or "bw_" in a bidirectional operation.
  bool auxiliary = false;   // The sequence has the auxiliary input joined to each step.
  bool backward = false;

  std::string operator[](std::string_view name) const { return std::string(prefix).append(name); }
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
