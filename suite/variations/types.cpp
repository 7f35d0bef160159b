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
#include "suite/bounds/plan.h"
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

bool is_discontinuous(const Model& model) {
  return std::any_of(model.graphs.begin(), model.graphs.end(), [](const Graph& graph) {
    return std::any_of(graph.operations.begin(), graph.operations.end(),
                       [](const Operation& each) { return find_op(each.op)->discontinuous; });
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

// Calls visit(operand, its data or null) in every graph.
template <class Visit>
void for_each_operand(Case& test, Visit visit) {
  for (Graph& graph : test.model.graphs) {
    for (int index = 0; index < std::ssize(graph.operands); ++index) {
      Operand& operand = graph.operands[index];
      Bytes* constant = operand.lifetime == Lifetime::Constant ? &operand.data : nullptr;
      visit(operand, &graph == &test.graph() ? data_of(test, index) : constant);
    }
  }
}

enum class Conversion : uint8_t { Exact, Rounded, Overflowed };

// Rounds the float32 inputs and constants to what float16 can hold, leaving their type alone.
Conversion round_to_half(Case& test) {
  Conversion worst = is_one_operation(test.model) ? Conversion::Exact : Conversion::Rounded;
  for_each_operand(test, [&](const Operand& operand, Bytes* data) {
    if (!is_float32(operand) || data == nullptr) return;
    std::vector<double> values = unpack(operand.type, *data);
    const bool fed = operand.lifetime != Lifetime::Output;
    for (double& value : values) {
      if (!std::isfinite(value)) continue;
      const double half = rounded_to(Element::Float16, value);
      if (!std::isfinite(half)) worst = Conversion::Overflowed;
      if (fed && std::exchange(value, half) != half) worst = std::max(worst, Conversion::Rounded);
    }
    *data = pack(operand.type, values);
  });
  return worst;
}

std::optional<std::vector<Tensor>> oracle_outputs(const Case& test) {
  if (is_discontinuous(test.model) || !validate(test.model).valid()) return std::nullopt;
  Execution execution = execute(test.model, inputs_of(test));
  if (!execution.succeeded()) return std::nullopt;
  return std::move(execution.outputs);
}

bool expect_oracle_outputs(Case& test) {
  auto outputs = oracle_outputs(test);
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

bool are_within_tolerance(const Case& test, const std::vector<Tensor>& outputs) {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  return std::ranges::equal(test.graph().outputs, outputs, [&](int index, const Tensor& found) {
    const Binding& wanted = test.bindings.at(index);
    const OperandType type = test.graph().operands[index].type;
    const Tolerance& allowed = plans[index].tolerance;
    const auto is_near = [&](double expected, double actual) {
      return actual == expected || std::abs(actual - expected) <=
                                       allowed.absolute + allowed.relative * std::abs(expected);
    };
    return found.shape == wanted.tensor.shape &&
           (wanted.ignored || std::ranges::equal(unpack(type, wanted.tensor.data),
                                                 unpack(type, found.data), is_near));
  });
}

}  // namespace

bool to_float16(Case& test) {
  if (!is_plain_float32(test)) return false;
  const Conversion conversion = round_to_half(test);
  for_each_operand(test, [](Operand& operand, Bytes* data) {
    if (!is_float32(operand)) return;
    const OperandType half =
        info(operand.type).tensor ? OperandType::TensorFloat16 : OperandType::Float16;
    if (data != nullptr) *data = pack(half, unpack(operand.type, *data));
    operand.type = half;
  });
  return conversion == Conversion::Exact ||
         (conversion == Conversion::Rounded && expect_oracle_outputs(test));
}

bool to_relaxed(Case& test) {
  if (!is_plain_float32(test)) return false;
  test.model.relaxed = true;
  Case rounded = test;
  const Conversion conversion = round_to_half(rounded);
  if (conversion != Conversion::Rounded) return conversion == Conversion::Exact;
  // A driver may round its inputs or not, so that choice may use up only half the tolerance.
  const auto outputs = oracle_outputs(rounded);
  if (!outputs) return false;
  const Tolerance half = kNnapi.tolerance(Element::Float16);
  rounded.tolerance.atol = half.absolute / 2;
  rounded.tolerance.rtol = half.relative / 2;
  return are_within_tolerance(rounded, *outputs);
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
