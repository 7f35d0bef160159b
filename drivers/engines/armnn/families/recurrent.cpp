// The three LSTM cells.
#include <algorithm>
#include <map>

#include <armnn/LstmParams.hpp>
#include <armnn/QuantizedLstmParams.hpp>

#include "drivers/engines/armnn/layers.h"
#include "drivers/engines/armnn/translations.h"

namespace nnconform::engines::arm {
namespace {

// Arm NN takes a cell's weights as pointers, once to the tensors and once to their descriptions,
// in structs whose members have the same names. These functions fill either; `get` gives the
// pointer for an input's position.
template <class Params, class Get>
void set_gates(Params& params, size_t first_bias, const Get& get) {
  params.m_InputToInputWeights = get(1);
  params.m_InputToForgetWeights = get(2);
  params.m_InputToCellWeights = get(3);
  params.m_InputToOutputWeights = get(4);
  params.m_RecurrentToInputWeights = get(5);
  params.m_RecurrentToForgetWeights = get(6);
  params.m_RecurrentToCellWeights = get(7);
  params.m_RecurrentToOutputWeights = get(8);
  params.m_InputGateBias = get(first_bias);
  params.m_ForgetGateBias = get(first_bias + 1);
  params.m_CellBias = get(first_bias + 2);
  params.m_OutputGateBias = get(first_bias + 3);
}

template <class Params, class Get>
Params cell_params(size_t first_norm, const Get& get) {
  Params params;
  set_gates(params, 12, get);
  // A coupled input gate has no peephole, whatever the model lists.
  if (params.m_InputToInputWeights != nullptr) params.m_CellToInputWeights = get(9);
  params.m_CellToForgetWeights = get(10);
  params.m_CellToOutputWeights = get(11);
  params.m_ProjectionWeights = get(16);
  params.m_ProjectionBias = get(17);
  params.m_InputLayerNormWeights = get(first_norm);
  params.m_ForgetLayerNormWeights = get(first_norm + 1);
  params.m_CellLayerNormWeights = get(first_norm + 2);
  params.m_OutputLayerNormWeights = get(first_norm + 3);
  return params;
}

// Owns what those pointers point to. An omitted input gives null.
class CellWeights {
 public:
  explicit CellWeights(const Operation& op) : op_(op) {}

  auto tensors() {
    return [this](size_t position) { return tensor(position); };
  }

  auto infos() {
    return [this](size_t position) {
      return op_.has(position) ? &tensor(position)->GetInfo() : nullptr;
    };
  }

  void set_scale(size_t position, float scale) {
    if (op_.has(position)) tensor(position)->GetInfo().SetQuantizationScale(scale);
  }

 private:
  armnn::ConstTensor* tensor(size_t position) {
    if (!op_.has(position)) return nullptr;
    return &tensors_.try_emplace(position, constant_of(op_.input(position))).first->second;
  }

  const Operation& op_;
  std::map<size_t, armnn::ConstTensor> tensors_;
};

template <class Descriptor>
Descriptor cell_descriptor_of(const Operation& op, size_t first_norm) {
  Descriptor descriptor;
  descriptor.m_CifgEnabled = !op.has(1);
  descriptor.m_PeepholeEnabled = op.has(10);
  descriptor.m_ProjectionEnabled = op.has(16);
  descriptor.m_LayerNormEnabled = op.has(first_norm + 1);
  return descriptor;
}

// The inputs and outputs of a cell are in the same order in NNAPI and in Arm NN.
struct CellTensors {
  CellTensors(Network& net, const Operation& op, size_t first_state) {
    for (const size_t position : {size_t{0}, first_state, first_state + 1}) {
      inputs.push_back(net.read(op.input(position)));
    }
    for (size_t i = 0; i < op.output_count(); ++i) outputs.push_back(info_of(op.output(i)));
  }

  const armnn::TensorInfo& input(size_t i) const { return info_of(inputs[i]); }

  std::vector<Value> inputs;
  std::vector<armnn::TensorInfo> outputs;
};

void define_cell(Network& net, const Operation& op, armnn::IConnectableLayer* layer,
                 const CellTensors& cell) {
  const std::vector<Value> results = Network::connect(layer, cell.inputs, cell.outputs);
  for (size_t i = 0; i < results.size(); ++i) net.define(op.output(i), results[i]);
}

void lstm(Network& net, const Operation& op) {
  constexpr size_t kFirstNorm = 23;
  if (op.input(20).as_activation() == Activation::Relu1) {
    op.input(20).refuse("is an activation that Arm NN's LSTM lacks");
  }
  auto descriptor = cell_descriptor_of<armnn::LstmDescriptor>(op, kFirstNorm);
  descriptor.m_ActivationFunc = op.input(20).as_int();
  descriptor.m_ClippingThresCell = op.input(21).as_float();
  descriptor.m_ClippingThresProj = op.input(22).as_float();

  CellWeights weights(op);
  const CellTensors cell(net, op, 18);
  net.require(&Support::IsLstmSupported, cell.input(0), cell.input(1), cell.input(2),
              cell.outputs[0], cell.outputs[1], cell.outputs[2], cell.outputs[3], descriptor,
              cell_params<armnn::LstmInputParamsInfo>(kFirstNorm, weights.infos()));
  const auto params = cell_params<armnn::LstmInputParams>(kFirstNorm, weights.tensors());
  define_cell(net, op, net.layers().AddLstmLayer(descriptor, params), cell);
}

// NNAPI turns a clip off by omitting it or with any value up to 0, and Arm NN with 0.
float clip_of(const Operation& op, size_t position) {
  return op.has(position) ? std::max(op.input(position).as_float(), 0.0F) : 0;
}

void quantized_lstm(Network& net, const Operation& op) {
  constexpr size_t kFirstNorm = 20;
  auto descriptor = cell_descriptor_of<armnn::QLstmDescriptor>(op, kFirstNorm);
  descriptor.m_CellClip = clip_of(op, 24);
  descriptor.m_ProjectionClip = clip_of(op, 25);
  descriptor.m_InputIntermediateScale = op.input(26).as_float();
  descriptor.m_ForgetIntermediateScale = op.input(27).as_float();
  descriptor.m_CellIntermediateScale = op.input(28).as_float();
  descriptor.m_OutputIntermediateScale = op.input(29).as_float();
  descriptor.m_HiddenStateZeroPoint = op.input(30).as_int();
  descriptor.m_HiddenStateScale = op.input(31).as_float();

  CellWeights weights(op);
  // NNAPI leaves the scale of the projection's bias implied.
  weights.set_scale(17, op.input(16).scale() * descriptor.m_HiddenStateScale);
  const CellTensors cell(net, op, 18);
  net.require(&Support::IsQLstmSupported, cell.input(0), cell.input(1), cell.input(2),
              cell.outputs[0], cell.outputs[1], cell.outputs[2], descriptor,
              cell_params<armnn::LstmInputParamsInfo>(kFirstNorm, weights.infos()));
  const auto params = cell_params<armnn::LstmInputParams>(kFirstNorm, weights.tensors());
  define_cell(net, op, net.layers().AddQLstmLayer(descriptor, params), cell);
}

void quantized_16bit_lstm(Network& net, const Operation& op) {
  constexpr size_t kFirstBias = 9;
  CellWeights weights(op);
  const CellTensors cell(net, op, 13);
  armnn::QuantizedLstmInputParamsInfo infos;
  set_gates(infos, kFirstBias, weights.infos());
  net.require(&Support::IsQuantizedLstmSupported, cell.input(0), cell.input(1), cell.input(2),
              cell.outputs[0], cell.outputs[1], infos);
  armnn::QuantizedLstmInputParams params;
  set_gates(params, kFirstBias, weights.tensors());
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
