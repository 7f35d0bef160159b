#pragma once

#include "generated/nnapi/args/unidirectional_sequence_lstm.h"
#include "kernels/nnapi/recurrent/lstm_cell.h"
#include "kernels/nnapi/recurrent/unroll.h"

namespace nnconform::kernels {

template <class Real>
void unidirectional_sequence_lstm(const UnidirectionalSequenceLstmArgs<Real>& args) {
  run_forward<LstmCell<Real>>(args);
}

}  // namespace nnconform::kernels
