#pragma once

#include "generated/nnapi/args/rnn.h"
#include "kernels/nnapi/recurrent/rnn_cell.h"
#include "kernels/nnapi/recurrent/unroll.h"

namespace nnconform::kernels {

template <class Real>
void rnn(const RnnArgs<Real>& args) {
  run_one_step<RnnCell<Real>>(args);
}

}  // namespace nnconform::kernels
