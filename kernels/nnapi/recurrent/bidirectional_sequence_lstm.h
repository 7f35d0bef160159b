#pragma once

#include "generated/nnapi/args/bidirectional_sequence_lstm.h"
#include "kernels/nnapi/recurrent/lstm_cell.h"
#include "kernels/nnapi/recurrent/unroll.h"

namespace nnconform::kernels {

template <class Real>
void bidirectional_sequence_lstm(const BidirectionalSequenceLstmArgs<Real>& args) {
  run_both_ways<LstmCell<Real>>(args);
}

}  // namespace nnconform::kernels
