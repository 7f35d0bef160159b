#pragma once

#include "generated/nnapi/args/lstm.h"
#include "kernels/nnapi/recurrent/lstm_cell.h"
#include "kernels/nnapi/recurrent/unroll.h"

namespace nnconform::kernels {

template <class Real>
void lstm(const LstmArgs<Real>& args) {
  run_one_step<LstmCell<Real>>(args);
}

}  // namespace nnconform::kernels
