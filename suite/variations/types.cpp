// Variations that change the types of a case's data.
//
// Where every input converts exactly, the expected values carry over and stay independent of the
// kernels. Otherwise the rounded inputs have a different answer, and the float64 oracle gives it.
// That is never done for a discontinuous operation, where rounding could make a tie or a close
// call.
#include <algorithm>
#include <cmath>
#include <utility>

#include "kernels/executor.h"
#include "model/floats.h"
#include "suite/bounds/precision.h"
#include "suite/common/case_edit.h"
#include "suite/variations/kinds.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform::variations {
namespace {

// Half the codes, which leaves room for a different zero point on each operand.
constexpr double kQuantizedSpan = 127;

bool is_float32(const Operand& operand) { return info(operand.type).element == Element::Float32; }

template <class Test>
bool any_operand(const Model& model, Test test) {
  return std::any_of(model.graphs.begin(), model.graphs.end(), [&](const Graph& graph) {
    return std::any_of(graph.operands.begin(), graph.operands.end(), test);
  });
}

bool is_one_operation(const Model& model) {
  return model.graphs.size() == 1 && model.graphs.front().operations.size() == 1;
}

// A case's own tolerance was chosen for its own types.
bool is_plain_float32(const Case& test) {
  const auto has_bound = [](const auto& entry) { return !entry.second.bound.empty(); };
  return !test.model.relaxed && !test.tolerance.atol && !test.tolerance.rtol &&
         std::none_of(test.bindings.begin(), test.bindings.end(), has_bound) &&
         any_operand(test.model, [](const Operand& operand) {
           return operand.type == OperandType::TensorFloat32;
         });
}

bool expect_oracle_outputs(Case& test) {
  auto outputs = continuous_outputs(test);
  if (!outputs) return false;
  for (size_t position = 0; position < outputs->size(); ++position) {
    Tensor& expected = test.bindings.at(test.graph().outputs[position]).tensor;
    if (expected.shape != (*outputs)[position].shape) return false;
    expected = std::move((*outputs)[position]);
  }
  return true;
}

// Signed and unsigned codes differ by 128, and stand for the same real numbers.
bool change_sign(Case& test, OperandType from, OperandType to) {
  const double shift = stored_range(to).lowest - stored_range(from).lowest;
  for_each_operand(test, [&](Operand& operand, Bytes* data) {
    if (operand.type != from) return;
    operand.type = to;
    operand.zero_point += static_cast<int32_t>(shift);
    if (data == nullptr) return;
    std::vector<double> codes = unpack(from, *data);
    for (double& code : codes) code += shift;
    *data = pack(to, codes);
  });
  return true;
}

// The first type row that turns every float tensor into `target` or one of its companions.
const TypeRow* quantized_row(const Graph& graph, Signature signature, OperandType target) {
  for (const TypeRow& row : signature.table->rows) {
    signature.row = &row;
    bool fits = true;
    bool has_target = false;
    signature.for_each_operand([&](int slot, int index) {
      const OperandType old_type = graph.operands[index].type;
      const auto type = signature.type_use(slot).type;
      const bool is_bias = signature.table->slots[slot].bias_of[0] != kNoSlot;
      const bool converts = old_type == OperandType::TensorFloat32;
      fits = fits && type && (converts ? is_scaled(*type) || is_bias : type == old_type);
      has_target = has_target || (converts && type == target);
    });
    if (fits && has_target) return &row;
  }
  return nullptr;
}

// The scale is a power of two, so that data with few binary digits converts exactly.
void choose_quantization(Operand& operand, const std::vector<double>& reals, int salt,
                         float finest) {
  double lowest = 0;
  double highest = 0;
  for (const double real : reals) {
    lowest = std::min(lowest, real);
    highest = std::max(highest, real);
  }
  const double step = highest > lowest ? (highest - lowest) / kQuantizedSpan : 1;
  operand.scale = std::max(finest, static_cast<float>(std::exp2(std::ceil(std::log2(step)))));
  if (info(operand.type).domain == Domain::Asymmetric) {
    const int headroom = 13 + salt % 8 * 11;
    operand.zero_point = static_cast<int32_t>(stored_range(operand.type).lowest + headroom +
                                              std::ceil(-lowest / operand.scale));
  }
}

// Quantizes each operand's real values. True if every input and constant converts exactly.
bool store_codes(Case& test, const std::map<int, std::vector<double>>& reals) {
  bool exact = true;
  for (const auto& [index, values] : reals) {
    const Operand& operand = test.graph().operands[index];
    Bytes* data = data_of(test, index);
    if (data == nullptr) continue;
    // Not `encode`, which would leave an integer bias unscaled.
    std::vector<double> codes = values;
    for (double& code : codes) code = operand.zero_point + std::round(code / operand.scale);
    *data = pack(operand.type, codes);
    codes = unpack(operand.type, *data);
    for (double& code : codes) code = (code - operand.zero_point) * operand.scale;
    exact = exact && (operand.lifetime == Lifetime::Output || codes == values);
  }
  return exact;
}

bool quantize(Case& test, OperandType target) {
  Graph& graph = test.graph();
  Signature signature = signature_of(test);
  signature.row = quantized_row(graph, signature, target);
  if (signature.row == nullptr) return false;

  std::map<int, std::vector<double>> reals;
  for (int index = 0; index < std::ssize(graph.operands); ++index) {
    if (graph.operands[index].type != OperandType::TensorFloat32) continue;
    const Bytes* data = data_of(test, index);
    reals[index] =
        data != nullptr ? unpack(OperandType::TensorFloat32, *data) : std::vector<double>();
    const auto is_finite = [](double real) { return std::isfinite(real); };
    if (!std::all_of(reals[index].begin(), reals[index].end(), is_finite)) return false;
  }

  // An output is never finer than an input, where a right driver could be more than a step off.
  float coarsest_input = 0;
  signature.for_each_operand([&](int slot, int index) {
    if (!reals.contains(index)) return;
    Operand& operand = graph.operands[index];
    const bool output = signature.table->slots[slot].output;
    operand.type = *signature.type_use(slot).type;
    choose_quantization(operand, reals[index], index, output ? coarsest_input : 0);
    if (!output && operand.type == target) coarsest_input = std::max(coarsest_input, operand.scale);
  });
  const Scope declarations(test.model, 0);
  const Frame frame(declarations, signature);
  signature.for_each_operand([&](int slot, int index) {
    if (!reals.contains(index)) return;
    Operand& operand = graph.operands[index];
    if (const auto scale = frame.required_scale(slot); scale.known) operand.scale = scale.value;
    if (const auto zero = frame.required_zero_point(slot); zero.known) {
      operand.zero_point = static_cast<int32_t>(zero.value);
    }
  });

  return store_codes(test, reals) || expect_oracle_outputs(test);
}

}  // namespace

bool to_float16(Case& test) {
  if (!is_plain_float32(test)) return false;
  const Rounded effect = round_float32_data(test, Element::Float16);
  for_each_operand(test, [](Operand& operand, Bytes* data) {
    if (!is_float32(operand)) return;
    const OperandType half =
        info(operand.type).tensor ? OperandType::TensorFloat16 : OperandType::Float16;
    if (data != nullptr) *data = pack(half, unpack(operand.type, *data));
    operand.type = half;
  });
  return effect == Rounded::Nothing ||
         (effect == Rounded::Something && expect_oracle_outputs(test));
}

bool to_relaxed(Case& test) {
  if (!is_plain_float32(test)) return false;
  test.model.relaxed = true;
  Case rounded = test;
  const Rounded effect = round_float32_data(rounded, Element::Float16);
  if (effect != Rounded::Something) return effect == Rounded::Nothing;
  const auto outputs = continuous_outputs(rounded);
  return outputs && are_within_share(rounded, *outputs, kShareOfInputs);
}

bool to_quantized(Case& test, OperandType target) {
  const OperandType other = target == OperandType::TensorQuant8 ? OperandType::TensorQuant8Signed
                                                                : OperandType::TensorQuant8;
  if (any_operand(test.model, [&](const Operand& operand) { return operand.type == other; })) {
    return change_sign(test, other, target);
  }
  // Across several operations a step of error could grow, and a right driver would fail.
  return is_plain_float32(test) && is_one_operation(test.model) && quantize(test, target);
}

}  // namespace nnconform::variations
