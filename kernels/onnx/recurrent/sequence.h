#pragma once

#include <algorithm>
#include <vector>

#include "kernels/common/matrix_product.h"
#include "kernels/onnx/recurrent/gate_functions.h"

namespace nnconform::kernels::onnx {

using Units = Row<double>;

// One member of the batch on its way through the steps in one direction, for a spec that uses
// `onnx_recurrent`.
template <class Args>
class Sequence {
 public:
  Sequence(const Args& args, Index direction, Index member)
      : args_(args), direction_(direction), member_(member), functions_(gate_functions(args)) {}

  Units start(const Input<double>& state) const {
    return state.present() ? Units(own_row(state)) : Units(Units::Zero(args_.H));
  }

  void finish(const Output<double>& state, const Units& last) const {
    if (state.present()) own_row(state) = last;
  }

  // Calls step(input, hidden state) for the next hidden state, and stores the hidden states.
  template <class Step>
  void run(Step step) const {
    const Index steps = args_.sequence_lens.present() ? args_.sequence_lens[member_] : args_.length;
    const bool backwards = direction_ == 1 || args_.direction == "reverse";
    const bool batch_first = args_.layout != 0;
    Units h = start(args_.initial_h);
    for (Index i = 0; i < steps; ++i) {
      const Index t = backwards ? steps - 1 - i : i;
      h = step(batch_first ? args_.x.row(member_, t) : args_.x.row(t, member_), h);
      (batch_first ? args_.y.row(member_, t, direction_) : args_.y.row(t, direction_, member_)) = h;
    }
    finish(args_.y_h, h);
  }

  // The two parts of a gate's sums, each with its bias.
  Units from_input(Index gate, const Units& x) const { return part(args_.w, gate, x, 0); }
  Units from_state(Index gate, const Units& h) const {
    return part(args_.r, gate, h, args_.r.extent(1));
  }
  Units sums(Index gate, const Units& x, const Units& h) const {
    return from_input(gate, x) + from_state(gate, h);
  }

  // Applies the one at this place among the direction's activation functions.
  Units apply(Index place, Units values) const {
    for (double& value : values)
      value = functions_[direction_ * args_.function_count + place](value);
    return values;
  }

  Units clipped(Units sums) const {
    if (!args_.clips) return sums;
    for (double& sum : sums) sum = std::min(std::max(sum, -args_.clip), args_.clip);
    return sums;
  }

  Index direction() const { return direction_; }

 private:
  template <class T>
  auto own_row(const TensorRef<T>& state) const {
    return args_.layout != 0 ? state.row(member_, direction_) : state.row(direction_, member_);
  }

  Units part(const Input<double>& weights, Index gate, const Units& values,
             Index first_bias) const {
    const Index units = args_.H;
    Matrix<double> sums = Matrix<double>::Zero(1, units);
    if (args_.bias.present())
      sums = args_.bias.row(direction_).segment(first_bias + gate * units, units).matrix();
    const Index rows = weights.extent(1);
    const auto all = weights.matrix(args_.D * rows, values.size());
    add_product<double>(values.matrix(), all.middleRows(direction_ * rows + gate * units, units),
                        sums);
    return sums.array();
  }

  const Args& args_;
  Index direction_;
  Index member_;
  std::vector<GateFunction> functions_;
};

template <class Args, class Visit>
void for_each_sequence(const Args& args, Visit visit) {
  for (Index direction = 0; direction < args.D; ++direction) {
    for (Index member = 0; member < args.batch; ++member)
      visit(Sequence<Args>(args, direction, member));
  }
}

}  // namespace nnconform::kernels::onnx
