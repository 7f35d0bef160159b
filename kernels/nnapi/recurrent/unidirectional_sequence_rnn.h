#pragma once

#include "generated/nnapi/args/unidirectional_sequence_rnn.h"
#include "kernels/nnapi/recurrent/rnn_cell.h"
#include "kernels/nnapi/recurrent/unroll.h"

namespace nnconform::kernels {

template <class Real>
void unidirectional_sequence_rnn(const UnidirectionalSequenceRnnArgs<Real>& args) {
  run_forward<RnnCell<Real>>(args);
}

}  // namespace nnconform::kernels
