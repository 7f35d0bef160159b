#include "drivers/engines/onednn/cells.h"

namespace nnconform::engines::dnn {
namespace {

constexpr int32_t kTanh = 4;
constexpr int32_t kSigmoid = 6;

dnnl::rnn_direction direction_of(const CellInputs& at) {
  return at.backward ? dnnl::rnn_direction::unidirectional_right2left
                     : dnnl::rnn_direction::unidirectional_left2right;
}

// From [gates, units, inputs]. Weights and states start with axes for layers and directions.
Argument gate_weights(int role, const Tensor& weights) {
  const Tensor tensor = weights.with_rank(5);
  return {role, tensor, layout_of(tensor, {0, 1, 4, 2, 3})};
}

using GateNames = std::initializer_list<std::string_view>;

// Stacks the operands of some gates, the first two being the input gate and the forget gate. A
// coupled input gate is 1 - sigmoid(a), which is sigmoid(-a).
Tensor stacked_gates(Primitives& dnn, const Operation& op, const CellInputs& at, GateNames names) {
  const bool coupled = !op.has(at["input_to_input"]);
  std::vector<Tensor> gates(names.size());
  for (size_t i = coupled ? 1 : 0; i < gates.size(); ++i) {
    const Tensor gate = dnn.read_wide(op.input(at[std::data(names)[i]]));
    gates[i] = gate.with_rank(gate.rank() + 1);
  }
  if (coupled) gates[0] = eltwise(dnn, Algorithm::eltwise_linear, gates[1], -1);
  return dnn.concatenate(gates, 0);
}

void require_plain_lstm(const Operation& op, const CellInputs& at) {
  if (op.integer("activation") != kTanh) throw Unsupported("oneDNN's LSTM has only tanh");
  const bool projects = op.has(at["projection"]);
  if (op.real("cell_clip") > 0 || (projects && op.real("projection_clip") > 0)) {
    throw Unsupported("oneDNN's LSTM does not clip");
  }
  if (op.has(at["forget_norm"])) throw Unsupported("oneDNN's LSTM has no layer normalization");
  if (projects && op.has(at["projection_bias"])) {
    throw Unsupported("oneDNN's LSTM has no bias on its projection");
  }
}

// The layout of an argument, or the empty one that stands for none.
Layout layout_in(const Arguments& arguments, int role) {
  const auto found = std::ranges::find(arguments, role, &Argument::role);
  if (found == arguments.end()) return {};
  const bool is_matrix = role == DNNL_ARG_WEIGHTS_LAYER || role == DNNL_ARG_WEIGHTS_ITER ||
                         role == DNNL_ARG_WEIGHTS_PROJECTION;
  return is_matrix ? any_layout(found->layout) : found->layout;
}

}  // namespace

CellResults rnn_cell(Primitives& dnn, const Operation& op, const Tensor& sequence,
                     const CellInputs& at) {
  const int32_t code = op.integer("activation");
  const bool clamps = code == static_cast<int32_t>(Activation::Relu1) ||
                      code == static_cast<int32_t>(Activation::Relu6);
  if (clamps && sequence.extents[0] > 1) throw Unsupported("oneDNN's RNN has no upper bound");
  Algorithm function = Algorithm::eltwise_relu;
  if (code == kTanh) function = Algorithm::eltwise_tanh;
  if (code == kSigmoid) function = Algorithm::eltwise_logistic;
  // A ReLU with a slope of 1 below zero does nothing.
  const float slope = code == static_cast<int32_t>(Activation::None) || clamps ? 1 : 0;

  Tensor weights = dnn.read_wide(op.input(at["weights"]));
  if (at.auxiliary) {
    weights = dnn.concatenate({weights, dnn.read_wide(op.input(at["aux_weights"]))}, 1);
  }
  const Tensor state = dnn.read_wide(op.input(at["state"]));
  const Arguments inputs = {
      {DNNL_ARG_SRC_LAYER, sequence},
      {DNNL_ARG_SRC_ITER, state.with_rank(4)},
      gate_weights(DNNL_ARG_WEIGHTS_LAYER, weights),
      gate_weights(DNNL_ARG_WEIGHTS_ITER, dnn.read_wide(op.input(at["recurrent_weights"]))),
      {DNNL_ARG_BIAS, dnn.read_wide(op.input(at["bias"])).with_rank(4)}};
  const Tensor y = dnn.allocate({}, {sequence.extents[0], state.extents[0], state.extents[1]});
  const Tensor last = dnn.allocate({}, state.extents);
  const auto in = [&](int role) { return layout_in(inputs, role); };
  dnn.add<dnnl::vanilla_rnn_forward>(
      flattened(kInference, function, direction_of(at), in(DNNL_ARG_SRC_LAYER),
                in(DNNL_ARG_SRC_ITER), in(DNNL_ARG_WEIGHTS_LAYER), in(DNNL_ARG_WEIGHTS_ITER),
                in(DNNL_ARG_BIAS), layout_of(y), in(DNNL_ARG_SRC_ITER), rnn_slope(slope)),
      inputs, {{DNNL_ARG_DST_LAYER, y}, {DNNL_ARG_DST_ITER, last.with_rank(4)}});
  const Activation clamp = clamps ? static_cast<Activation>(code) : Activation::None;
  return {activated(dnn, y, clamp), {activated(dnn, last, clamp)}};
}

CellResults lstm_cell(Primitives& dnn, const Operation& op, const Tensor& sequence,
                      const CellInputs& at) {
  require_plain_lstm(op, at);
  const auto gates = [&](GateNames names) { return stacked_gates(dnn, op, at, names); };
  Tensor weights = gates({"input_to_input", "input_to_forget", "input_to_cell", "input_to_output"});
  if (at.auxiliary) {
    const Tensor more = gates({"aux_to_input", "aux_to_forget", "aux_to_cell", "aux_to_output"});
    weights = dnn.concatenate({weights, more}, 2);
  }
  const Tensor state = dnn.read_wide(op.input(at["output_state"]));
  const Tensor cell = dnn.read_wide(op.input(at["cell_state"]));
  const Tensor recurrent = gates(
      {"recurrent_to_input", "recurrent_to_forget", "recurrent_to_cell", "recurrent_to_output"});
  const Tensor biases = gates({"input_bias", "forget_bias", "cell_bias", "output_bias"});
  Arguments inputs = {{DNNL_ARG_SRC_LAYER, sequence},
                      {DNNL_ARG_SRC_ITER, state.with_rank(4)},
                      {DNNL_ARG_SRC_ITER_C, cell.with_rank(4)},
                      gate_weights(DNNL_ARG_WEIGHTS_LAYER, weights),
                      gate_weights(DNNL_ARG_WEIGHTS_ITER, recurrent),
                      {DNNL_ARG_BIAS, biases.with_rank(4)}};
  if (op.has(at["cell_to_forget"])) {
    const Tensor peepholes = gates({"cell_to_input", "cell_to_forget", "cell_to_output"});
    inputs.emplace_back(DNNL_ARG_WEIGHTS_PEEPHOLE, peepholes.with_rank(4));
  }
  if (op.has(at["projection"])) {
    // Transposed first, as the reorder that packs it crashes if it has to do that too.
    const Tensor projection = dnn.read_wide(op.input(at["projection"]));
    inputs.emplace_back(DNNL_ARG_WEIGHTS_PROJECTION, dnn.permute(projection, {1, 0}).with_rank(4));
  }
  const Tensor y = dnn.allocate({}, {sequence.extents[0], state.extents[0], state.extents[1]});
  const Tensor last_state = dnn.allocate({}, state.extents);
  const Tensor last_cell = dnn.allocate({}, cell.extents);
  const auto in = [&](int role) { return layout_in(inputs, role); };
  dnn.add<dnnl::lstm_forward>(
      flattened(kInference, direction_of(at), in(DNNL_ARG_SRC_LAYER), in(DNNL_ARG_SRC_ITER),
                in(DNNL_ARG_SRC_ITER_C), in(DNNL_ARG_WEIGHTS_LAYER), in(DNNL_ARG_WEIGHTS_ITER),
                in(DNNL_ARG_WEIGHTS_PEEPHOLE), in(DNNL_ARG_WEIGHTS_PROJECTION), in(DNNL_ARG_BIAS),
                layout_of(y), in(DNNL_ARG_SRC_ITER), in(DNNL_ARG_SRC_ITER_C)),
      inputs,
      {{DNNL_ARG_DST_LAYER, y},
       {DNNL_ARG_DST_ITER, last_state.with_rank(4)},
       {DNNL_ARG_DST_ITER_C, last_cell.with_rank(4)}});
  return {y, {last_state, last_cell}};
}

}  // namespace nnconform::engines::dnn
