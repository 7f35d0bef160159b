#pragma once

#include <optional>
#include <utility>

#include "kernels/common/matrix_product.h"
#include "kernels/nnapi/recurrent/activation.h"

namespace nnconform::kernels {

// A plain recurrent cell and its state, which has a row for each member of the batch.
template <class Real>
class RnnCell {
 public:
  // `cell` is the operation's arguments again, or one direction of them.
  template <class Args, class Operands>
  RnnCell(const Args& args, const Operands& cell)
      : weights_(cell.weights),
        recurrent_weights_(cell.recurrent_weights),
        bias_(cell.bias),
        activation_(args.activation),
        state_(cell.state.matrix()) {
    if constexpr (requires { cell.aux_weights; }) aux_weights_ = cell.aux_weights;
  }

  // Advances by one step, and returns its output. Only a cross-linked cell is given `aux`.
  const Matrix<Real>& step(const MatrixView<Real>& input,
                           const MatrixView<Real>& aux = Matrix<Real>()) {
    Matrix<Real> sum = bias_.flat().matrix().replicate(state_.rows(), 1);
    add_product<Real>(input, weights_.matrix(), sum);
    add_product<Real>(state_, recurrent_weights_.matrix(), sum);
    if (aux_weights_ && aux_weights_->present())
      add_product<Real>(aux, aux_weights_->matrix(), sum);
    state_ = activated(activation_, std::move(sum));
    return state_;
  }

  // Does nothing in a form without state outputs.
  template <class Operands>
  void store_state(const Operands& cell) const {
    if (cell.new_state.present()) cell.new_state.matrix() = state_;
  }

 private:
  Input<Real> weights_;
  Input<Real> recurrent_weights_;
  Input<Real> bias_;
  std::optional<Input<Real>> aux_weights_;
  Index activation_;
  Matrix<Real> state_;
};

}  // namespace nnconform::kernels
