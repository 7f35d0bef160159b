#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "kernels/common/matrix_product.h"
#include "kernels/nnapi/recurrent/activation.h"

namespace nnconform::kernels {

// A float LSTM cell and its state, which has a row for each member of the batch.
template <class Real>
class LstmCell {
 public:
  // `cell` is the operation's arguments again, or one direction of them.
  template <class Args, class Operands>
  LstmCell(const Args& args, const Operands& cell)
      : input_gate_{cell.input_to_input, cell.recurrent_to_input, cell.input_bias, cell.input_norm,
                    cell.cell_to_input},
        forget_gate_{cell.input_to_forget, cell.recurrent_to_forget, cell.forget_bias,
                     cell.forget_norm, cell.cell_to_forget},
        candidate_{cell.input_to_cell, cell.recurrent_to_cell, cell.cell_bias, cell.cell_norm},
        output_gate_{cell.input_to_output, cell.recurrent_to_output, cell.output_bias,
                     cell.output_norm, cell.cell_to_output},
        projection_(cell.projection),
        projection_bias_(cell.projection_bias),
        coupled_(cell.coupled),
        activation_(args.activation),
        cell_clip_(args.cell_clip),
        projection_clip_(args.projection_clip),
        output_state_(cell.output_state.matrix()),
        cell_state_(cell.cell_state.matrix()) {
    if constexpr (requires { cell.aux_to_forget; }) {
      input_gate_.aux_weights = cell.aux_to_input;
      forget_gate_.aux_weights = cell.aux_to_forget;
      candidate_.aux_weights = cell.aux_to_cell;
      output_gate_.aux_weights = cell.aux_to_output;
    }
  }

  // Advances by one step, and returns its output. Only a cross-linked cell is given `aux`.
  const Matrix<Real>& step(const MatrixView<Real>& input,
                           const MatrixView<Real>& aux = Matrix<Real>()) {
    const auto value = [&](const Gate& gate, Index activation = kSigmoidActivation) {
      return activated(activation, gate_sum(gate, input, aux));
    };
    const Matrix<Real> kept = value(forget_gate_);
    const Matrix<Real> admitted = coupled_ ? Matrix<Real>(1 - kept.array()) : value(input_gate_);
    const Matrix<Real> candidate = value(candidate_, activation_);
    cell_state_ =
        clipped(kept.cwiseProduct(cell_state_) + admitted.cwiseProduct(candidate), cell_clip_);
    // The output gate comes after that, because its peephole sees the new cell state.
    output_state_ =
        projected(value(output_gate_).cwiseProduct(activated(activation_, cell_state_)));
    return output_state_;
  }

  // Does nothing in a form without state outputs.
  template <class Operands>
  void store_state(const Operands& cell) const {
    if (!cell.new_output_state.present()) return;
    cell.new_output_state.matrix() = output_state_;
    cell.new_cell_state.matrix() = cell_state_;
  }

 private:
  struct Gate {
    Input<Real> weights;
    Input<Real> recurrent_weights;
    Input<Real> bias;
    Input<Real> norm;
    std::optional<Input<Real>> peephole = std::nullopt;
    std::optional<Input<Real>> aux_weights = std::nullopt;
  };

  static constexpr Real kVarianceEpsilon = static_cast<Real>(1e-8);

  Matrix<Real> gate_sum(const Gate& gate, const MatrixView<Real>& input,
                        const MatrixView<Real>& aux) const {
    Matrix<Real> sum = Matrix<Real>::Zero(cell_state_.rows(), cell_state_.cols());
    add_product<Real>(input, gate.weights.matrix(), sum);
    add_product<Real>(output_state_, gate.recurrent_weights.matrix(), sum);
    if (gate.aux_weights && gate.aux_weights->present()) {
      add_product<Real>(aux, gate.aux_weights->matrix(), sum);
    }
    if (gate.peephole && gate.peephole->present()) {
      sum.array() += cell_state_.array().rowwise() * gate.peephole->flat();
    }
    if (gate.norm.present()) normalize_rows(sum, gate.norm);
    sum.array().rowwise() += gate.bias.flat();
    return sum;
  }

  static void normalize_rows(Matrix<Real>& sum, Input<Real> scale) {
    for (Index b = 0; b < sum.rows(); ++b) {
      auto row = sum.row(b).array();
      row -= row.mean();
      row *= scale.flat() / std::sqrt(row.square().mean() + kVarianceEpsilon);
    }
  }

  Matrix<Real> projected(Matrix<Real> units) const {
    if (!projection_.present()) return units;
    Matrix<Real> result = Matrix<Real>::Zero(units.rows(), projection_.extent(0));
    add_product<Real>(units, projection_.matrix(), result);
    if (projection_bias_.present()) result.array().rowwise() += projection_bias_.flat();
    return clipped(std::move(result), projection_clip_);
  }

  static Matrix<Real> clipped(Matrix<Real> values, Real limit) {
    if (limit == 0) return values;
    return values.unaryExpr([limit](Real value) { return std::clamp(value, -limit, limit); });
  }

  Gate input_gate_;
  Gate forget_gate_;
  Gate candidate_;
  Gate output_gate_;
  Input<Real> projection_;
  Input<Real> projection_bias_;
  bool coupled_;
  Index activation_;
  Real cell_clip_;
  Real projection_clip_;
  Matrix<Real> output_state_;
  Matrix<Real> cell_state_;
};

}  // namespace nnconform::kernels
