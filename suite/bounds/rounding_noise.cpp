#include "suite/bounds/rounding_noise.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "kernels/executor.h"
#include "model/element_blocks.h"
#include "model/floats.h"
#include "model/limits.h"
#include "suite/bounds/given_data.h"
#include "suite/bounds/plan.h"
#include "suite/bounds/spread.h"
#include "suite/common/case_edit.h"
#include "suite/common/sampling.h"

namespace nnconform {
namespace {

constexpr size_t kMostRememberedErrors = size_t{1} << 26;
// A fixed-point kernel is a step off on fewer than this share of its results.
constexpr float kUsualSteps = 0.75;

// A few whole numbers are a shape or an index on its way, and nobody rounds those.
bool are_counts(OperandType type, const Tensor& result) {
  if (!is_float(type) || info(type).bytes < 4 || element_count(result.shape) > kMaxRank)
    return false;
  return std::ranges::all_of(unpack(type, result.data),
                             [](double value) { return value == std::round(value); });
}

// A driver may pass on what it has not rounded to a shorter float.
bool is_narrowed(const Frame& frame, OperandType type) {
  const auto inputs = frame.signature().operation->positional();
  if (inputs.empty() || !is_float(type)) return false;
  const OperandType from = frame.scope().graph().operands[inputs.front()].type;
  return is_float(from) && element_of(from).mantissa_bits > element_of(type).mantissa_bits;
}

struct UsualError {
  float steps = 0;  // Of a quantized result.
  double relative = 0;
  double floor = 0;

  float operator()(size_t /*element*/, double value) const {
    return value != 0 ? steps + static_cast<float>(relative * std::max(std::abs(value), floor))
                      : steps;
  }
};

// Nothing for an exact result.
std::optional<UsualError> usual_error(const Frame& frame, int slot, OperandType type,
                                      const Tensor& result) {
  const Compare compare = frame.table().slots[slot].compare;
  const bool computed = compare == Compare::Tolerance || compare == Compare::Sum;
  if (computed && is_quantized(type)) return UsualError{.steps = kUsualSteps};
  const bool shortened = is_narrowed(frame, type) || (type == OperandType::TensorFloat32 &&
                                                      rounds_float32(frame.scope().model));
  if (!is_float(type) || !(computed || shortened)) return std::nullopt;
  const auto terms = sampling_of(frame.table()).terms;
  const double count = computed && terms != nullptr ? static_cast<double>(terms(frame).value) : 1;
  // Engines add short floats up in a longer one.
  const double most = info(frame.precision()).bits < 32 ? 2 : HUGE_VAL;
  const double relative =
      std::max(unit_roundoff(frame.precision()), unit_roundoff(info(type).element)) *
      std::min(1 + std::sqrt(count), most);
  // Where terms cancel, the error follows them and not the result.
  return UsualError{.relative = relative, .floor = count > 1 ? usual_size(type, result.data) : 0};
}

class ScaledInput : public KernelHooks {
 public:
  explicit ScaledInput(int index) : index_(index) {}

  void input(const Frame& frame, int slot, int member, std::vector<double>& values) override {
    constexpr double kRoundings = 4;
    if (frame.signature().operands(slot)[member] != index_ || frame.table().slots[slot].constrained)
      return;
    for (double& value : values) value *= 1 + kRoundings * unit_roundoff(frame.precision());
  }

 private:
  int index_;
};

// A fusion may compute (x - z) * s as x * s - z * s. Its errors then follow each operand, however
// far they cancel.
void allow_regrouping(const Case& alone, std::vector<std::vector<float>>& errors) {
  const Graph& graph = alone.graph();
  const auto is_rounded = [&](size_t output) {
    return !errors[output].empty() && is_float(graph.operands[graph.outputs[output]].type);
  };
  if (!is_rounded(0) || signature_of(alone).table->discontinuous) return;
  const std::vector<Tensor> inputs = inputs_of(alone);
  for (const int index : graph.inputs) {
    ScaledInput scaled(index);
    const std::vector<Tensor> moved = execute(alone.model, inputs, {.hooks = &scaled}).outputs;
    for (size_t output = 0; output < moved.size(); ++output) {
      const Tensor& exact = alone.bindings.at(graph.outputs[output]).tensor;
      if (!is_rounded(output) || moved[output].shape != exact.shape) continue;
      const OperandType type = graph.operands[graph.outputs[output]].type;
      const std::vector<double> before = unpack(type, exact.data);
      const std::vector<double> after = unpack(type, moved[output].data);
      for (size_t i = 0; i < before.size(); ++i) {
        const auto change = static_cast<float>(std::abs(after[i] - before[i]));
        if (std::isfinite(change)) errors[output][i] = std::max(errors[output][i], change);
      }
    }
  }
}

}  // namespace

void RoundingNoise::begin_run(int run) {
  run_ = run;
  random_ = Random(run / 2);
  operations_run_ = 0;
}

template <class ErrorOf>
void RoundingNoise::move(OperandType type, ErrorOf error_of, Tensor& result) {
  const double direction = run_ % 2 == 0 ? 1 : -1;
  const bool in_floats = is_float(type);
  // Errors of one sign do not cancel in a later sum, so the second pair of runs has those.
  const bool of_one_sign = run_ / 2 == 1;
  // The largest float often stands for infinity, and must stay finite.
  const double highest = stored_range(type).highest;
  for_each_block(type, result.data.size(), [&](const ElementBlock& block) {
    std::vector<double> values = unpack(type, block.of(result.data));
    Random random = random_;
    for (size_t i = 0; i < values.size(); ++i) {
      double share = random.uniform(-1, 1);
      // Less than half of a float's error could be lost when it is stored.
      if (in_floats) share = (share + std::copysign(1, share)) / 2;
      if (of_one_sign) share = std::copysign(share, values[i]);
      const double moved = values[i] + direction * share * error_of(block.first + i, values[i]);
      if (std::abs(moved) <= highest || !in_floats) values[i] = moved;
    }
    random_ = random;
    std::ranges::copy(pack(type, values), result.data.data() + block.offset);
  });
}

void RoundingNoise::finished(const Frame& frame, std::vector<Tensor>& results) {
  const Operation& operation = *frame.signature().operation;
  const Graph& graph = frame.scope().graph();
  if (has_subgraph(graph, operation)) return;
  const Errors largest = rounding_ == Rounding::Largest ? largest_errors(frame, results) : Errors();
  size_t position = 0;
  frame.signature().for_each_operand([&](int slot, int index) {
    if (!frame.table().slots[slot].output) return;
    const OperandType type = graph.operands[index].type;
    const bool has_bound = position < largest.size() && !largest[position].empty();
    const size_t own = position++;
    if (are_counts(type, results[index]) || needs_wide(type)) return;
    if (has_bound) {
      move(
          type, [&](size_t element, double) { return largest[own][element]; }, results[index]);
    } else if (const auto error = usual_error(frame, slot, type, results[index])) {
      move(type, *error, results[index]);
    }
  });
}

RoundingNoise::Errors RoundingNoise::largest_errors(const Frame& frame,
                                                    const std::vector<Tensor>& results) {
  const std::vector<int>& outputs = frame.signature().operation->outputs;
  const size_t number = operations_run_++;
  // Another branch may have run this time.
  const auto fits = [&](const std::vector<float>& errors, int index) {
    return errors.empty() || std::ssize(errors) == element_count(results[index].shape);
  };
  if (number < remembered_.size() && std::ranges::equal(remembered_[number], outputs, fits)) {
    return remembered_[number];
  }
  Case alone = case_of_operation(frame);
  for (size_t i = 0; i < outputs.size(); ++i) {
    alone.bindings[alone.graph().outputs[i]].tensor = results[outputs[i]];
  }
  bound_operation(alone);
  const std::vector<OperandPlan> plans = plan_comparison(alone);
  Errors errors;
  for (const int index : alone.graph().outputs) {
    const bool exact =
        alone.bindings.at(index).bound.empty() && plans[index].tolerance.absolute == 0;
    const auto allowed = exact ? std::vector<double>() : allowed_errors(alone, index, plans[index]);
    errors.emplace_back(allowed.begin(), allowed.end());
    remembered_elements_ += allowed.size();
  }
  allow_regrouping(alone, errors);
  if (number == remembered_.size() && remembered_elements_ <= kMostRememberedErrors) {
    remembered_.push_back(errors);
  }
  return errors;
}

}  // namespace nnconform
