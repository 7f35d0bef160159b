// The three LSTM cells.
#include <algorithm>
#include <array>
#include <map>

#include <armnn/LstmParams.hpp>
#include <armnn/QuantizedLstmParams.hpp>

#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

// What the specs call the operands of a cell. The gates come as input, forget, cell and output.
struct CellNames {
  using Gates = std::array<std::string_view, 4>;
  Gates weights;
  Gates recurrent;
  Gates biases;
  Gates norms;
  std::array<std::string_view, 3> peepholes;  // The cell gate has none.
  std::string_view projection;
};

constexpr CellNames kFloatCell{
    .weights = {"input_to_input", "input_to_forget", "input_to_cell", "input_to_output"},
    .recurrent = {"recurrent_to_input", "recurrent_to_forget", "recurrent_to_cell",
                  "recurrent_to_output"},
    .biases = {"input_bias", "forget_bias", "cell_bias", "output_bias"},
    .norms = {"input_norm", "forget_norm", "cell_norm", "output_norm"},
    .peepholes = {"cell_to_input", "cell_to_forget", "cell_to_output"},
    .projection = "projection"};

constexpr CellNames kQuantizedCell{
    .weights = {"ingate_weights", "forget_weights", "candidate_weights", "outgate_weights"},
    .recurrent = {"ingate_recurrent_weights", "forget_recurrent_weights",
                  "candidate_recurrent_weights", "outgate_recurrent_weights"},
    .biases = {"ingate_bias", "forget_bias", "candidate_bias", "outgate_bias"},
    .norms = {"ingate_norm_weights", "forget_norm_weights", "candidate_norm_weights",
              "outgate_norm_weights"},
    .peepholes = {"ingate_peephole", "forget_peephole", "outgate_peephole"},
    .projection = "projection_weights"};

// Arm NN takes a cell's weights as pointers, once to the tensors and once to their descriptions,
// in structs whose members have the same names. These functions fill either; `get` gives the
// pointer for an input's name.
template <class Params, class Get>
void set_gates(Params& params, const CellNames& names, const Get& get) {
  params.m_InputToInputWeights = get(names.weights[0]);
  params.m_InputToForgetWeights = get(names.weights[1]);
  params.m_InputToCellWeights = get(names.weights[2]);
  params.m_InputToOutputWeights = get(names.weights[3]);
  params.m_RecurrentToInputWeights = get(names.recurrent[0]);
  params.m_RecurrentToForgetWeights = get(names.recurrent[1]);
  params.m_RecurrentToCellWeights = get(names.recurrent[2]);
  params.m_RecurrentToOutputWeights = get(names.recurrent[3]);
  params.m_InputGateBias = get(names.biases[0]);
  params.m_ForgetGateBias = get(names.biases[1]);
  params.m_CellBias = get(names.biases[2]);
  params.m_OutputGateBias = get(names.biases[3]);
}

template <class Params, class Get>
Params cell_params(const CellNames& names, const Get& get) {
  Params params;
  set_gates(params, names, get);
  // A coupled input gate has no peephole, whatever the model lists.
  if (params.m_InputToInputWeights != nullptr) {
    params.m_CellToInputWeights = get(names.peepholes[0]);
  }
  params.m_CellToForgetWeights = get(names.peepholes[1]);
  params.m_CellToOutputWeights = get(names.peepholes[2]);
  params.m_ProjectionWeights = get(names.projection);
  params.m_ProjectionBias = get("projection_bias");
  params.m_InputLayerNormWeights = get(names.norms[0]);
  params.m_ForgetLayerNormWeights = get(names.norms[1]);
  params.m_CellLayerNormWeights = get(names.norms[2]);
  params.m_OutputLayerNormWeights = get(names.norms[3]);
  return params;
}

// Owns what those pointers point to. An omitted input gives null.
class CellWeights {
 public:
  explicit CellWeights(const Operation& op) : op_(op) {}

  auto tensors() {
    return [this](std::string_view name) { return tensor(name); };
  }

  auto infos() {
    return [this](std::string_view name) {
      return op_.has(name) ? &tensor(name)->GetInfo() : nullptr;
    };
  }

  void set_scale(std::string_view name, float scale) {
    if (op_.has(name)) tensor(name)->GetInfo().SetQuantizationScale(scale);
  }

 private:
  armnn::ConstTensor* tensor(std::string_view name) {
    if (!op_.has(name)) return nullptr;
    return &tensors_.try_emplace(name, constant_of(op_.input(name))).first->second;
  }

  const Operation& op_;
  std::map<std::string_view, armnn::ConstTensor> tensors_;
};

template <class Descriptor>
Descriptor cell_descriptor_of(const Operation& op, const CellNames& names) {
  Descriptor descriptor;
  descriptor.m_CifgEnabled = !op.has(names.weights[0]);
  descriptor.m_PeepholeEnabled = op.has(names.peepholes[1]);
  descriptor.m_ProjectionEnabled = op.has(names.projection);
  descriptor.m_LayerNormEnabled = op.has(names.norms[1]);
  return descriptor;
}

// The outputs of a cell are in the same order in NNAPI and in Arm NN.
struct CellTensors {
  CellTensors(Network& net, const Operation& op, const std::array<std::string_view, 3>& names) {
    for (const std::string_view name : names) inputs.push_back(net.read(op.input(name)));
    for (size_t i = 0; i < op.output_count(); ++i) outputs.push_back(info_of(op.output(i)));
  }

  const armnn::TensorInfo& input(size_t i) const { return info_of(inputs[i]); }

  std::vector<Value> inputs;
  std::vector<armnn::TensorInfo> outputs;
};

void define_cell(Network& net, const Operation& op, armnn::IConnectableLayer* layer,
                 const CellTensors& cell) {
  const std::vector<Value> results = net.connect(layer, cell.inputs, cell.outputs);
  for (size_t i = 0; i < results.size(); ++i) net.define(op.output(i), results[i]);
}

void lstm(Network& net, const Operation& op) {
  if (op.input("activation").as_activation() == Activation::Relu1) {
    op.input("activation").refuse("is an activation that Arm NN's LSTM lacks");
  }
  auto descriptor = cell_descriptor_of<armnn::LstmDescriptor>(op, kFloatCell);
  descriptor.m_ActivationFunc = op.integer("activation");
  descriptor.m_ClippingThresCell = op.real("cell_clip");
  descriptor.m_ClippingThresProj = op.real("projection_clip");

  CellWeights weights(op);
  const CellTensors cell(net, op, {"input", "output_state", "cell_state"});
  net.require(&Support::IsLstmSupported, cell.input(0), cell.input(1), cell.input(2),
              cell.outputs[0], cell.outputs[1], cell.outputs[2], cell.outputs[3], descriptor,
              cell_params<armnn::LstmInputParamsInfo>(kFloatCell, weights.infos()));
  const auto params = cell_params<armnn::LstmInputParams>(kFloatCell, weights.tensors());
  define_cell(net, op, net.layers().AddLstmLayer(descriptor, params), cell);
}

// NNAPI turns a clip off with any value up to 0, and Arm NN with 0.
float clip_of(const Operation& op, std::string_view name) { return std::max(op.real(name), 0.0F); }

void quantized_lstm(Network& net, const Operation& op) {
  auto descriptor = cell_descriptor_of<armnn::QLstmDescriptor>(op, kQuantizedCell);
  descriptor.m_CellClip = clip_of(op, "cell_clip");
  descriptor.m_ProjectionClip = clip_of(op, "projection_clip");
  descriptor.m_InputIntermediateScale = op.real("ingate_sum_scale");
  descriptor.m_ForgetIntermediateScale = op.real("forget_sum_scale");
  descriptor.m_CellIntermediateScale = op.real("candidate_sum_scale");
  descriptor.m_OutputIntermediateScale = op.real("outgate_sum_scale");
  descriptor.m_HiddenStateZeroPoint = op.integer("hidden_zero_point");
  descriptor.m_HiddenStateScale = op.real("hidden_scale");

  CellWeights weights(op);
  // NNAPI leaves the scale of the projection's bias implied.
  weights.set_scale("projection_bias",
                    op.input("projection_weights").scale() * descriptor.m_HiddenStateScale);
  const CellTensors cell(net, op, {"input", "state", "cell"});
  net.require(&Support::IsQLstmSupported, cell.input(0), cell.input(1), cell.input(2),
              cell.outputs[0], cell.outputs[1], cell.outputs[2], descriptor,
              cell_params<armnn::LstmInputParamsInfo>(kQuantizedCell, weights.infos()));
  const auto params = cell_params<armnn::LstmInputParams>(kQuantizedCell, weights.tensors());
  define_cell(net, op, net.layers().AddQLstmLayer(descriptor, params), cell);
}

void quantized_16bit_lstm(Network& net, const Operation& op) {
  CellWeights weights(op);
  const CellTensors cell(net, op, {"input", "cell", "state"});
  armnn::QuantizedLstmInputParamsInfo infos;
  set_gates(infos, kQuantizedCell, weights.infos());
  net.require(&Support::IsQuantizedLstmSupported, cell.input(0), cell.input(1), cell.input(2),
              cell.outputs[0], cell.outputs[1], infos);
  armnn::QuantizedLstmInputParams params;
  set_gates(params, kQuantizedCell, weights.tensors());
  define_cell(net, op, net.layers().AddQuantizedLstmLayer(params), cell);
}

}  // namespace

Translations recurrent_translations() {
  return {
      {"LSTM", lstm},
      {"QUANTIZED_16BIT_LSTM", quantized_16bit_lstm},
      {"QUANTIZED_LSTM", quantized_lstm},
  };
}

}  // namespace nnconform::engines::arm
