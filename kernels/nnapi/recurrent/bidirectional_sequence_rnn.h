#pragma once

#include "generated/nnapi/args/bidirectional_sequence_rnn.h"
#include "kernels/nnapi/recurrent/rnn_cell.h"
#include "kernels/nnapi/recurrent/unroll.h"

namespace nnconform::kernels {

template <class Real>
void bidirectional_sequence_rnn(const BidirectionalSequenceRnnArgs<Real>& args) {
  run_both_ways<RnnCell<Real>>(args);
}

}  // namespace nnconform::kernels
