#include "suite/bounds/spread.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/executor.h"
#include "suite/bounds/plan.h"

namespace nnconform {
namespace {

// Covers what so few runs do not show.
constexpr double kSpreadsAllowed = 4;
constexpr double kAnyError = std::numeric_limits<double>::max();

template <class ValueAt>
double usual_size_of(size_t count, ValueAt value_at) {
  // An odd stride, so that the sample does not keep to one channel.
  const size_t stride = (count / 1024) | 1;
  std::vector<double> sizes;
  for (size_t i = 0; i < count; i += stride) {
    const double value = value_at(i);
    if (value != 0 && std::isfinite(value)) sizes.push_back(std::abs(value));
  }
  if (sizes.empty()) return 0;
  const auto middle = sizes.begin() + (std::ssize(sizes) - 1) / 2;
  std::ranges::nth_element(sizes, middle);
  return *middle;
}

}  // namespace

double usual_size(std::span<const double> values) {
  return usual_size_of(values.size(), [&](size_t i) { return values[i]; });
}

double usual_size(OperandType type, ByteSpan data) {
  return usual_size_of(data.size() / info(type).bytes,
                       [&](size_t i) { return static_cast<double>(load(type, data, i)); });
}

Spread::Spread(std::vector<OperandType> types, std::vector<Tensor> exact, Rounding rounding,
               Evaluate evaluate)
    : types_(std::move(types)),
      exact_(std::move(exact)),
      evaluate_(std::move(evaluate)),
      noise_(rounding),
      most_runs_(rounding == Rounding::Usual ? 6 : 16) {
  for (const Tensor& output : exact_) largest_changes_.emplace_back(element_count(output.shape));
}

std::optional<Spread> Spread::of(const Case& test, Rounding rounding) {
  const auto evaluate = [&test](KernelHooks* hooks) -> std::optional<std::vector<Tensor>> {
    Execution execution = execute(test.model, inputs_of(test), {.hooks = hooks});
    if (!execution.succeeded()) return std::nullopt;
    return std::move(execution.outputs);
  };
  auto exact = evaluate(nullptr);
  if (!exact) return std::nullopt;
  std::vector<OperandType> types;
  for (const int index : test.graph().outputs) types.push_back(test.graph().operands[index].type);
  return Spread(std::move(types), std::move(*exact), rounding, evaluate);
}

bool Spread::add_runs() {
  if (runs_ == most_runs_) return false;
  for (const int end = runs_ + 2; runs_ < end; ++runs_) {
    noise_.begin_run(runs_);
    const auto noisy = evaluate_(&noise_);
    if (!noisy || !std::ranges::equal(*noisy, exact_, {}, &Tensor::shape, &Tensor::shape)) {
      known_ = false;
      continue;
    }
    for (size_t output = 0; output < exact_.size(); ++output) {
      const std::vector<double> plain = unpack(types_[output], exact_[output].data);
      const std::vector<double> moved = unpack(types_[output], (*noisy)[output].data);
      for (size_t i = 0; i < plain.size(); ++i) {
        const double change = std::abs(moved[i] - plain[i]);
        double& largest = largest_changes_[output][i];
        if (std::isfinite(change)) largest = std::max(largest, change);
        finite_ = finite_ && (std::isfinite(change) || !std::isfinite(plain[i]));
      }
    }
  }
  return true;
}

void Spread::add_all_runs() {
  while (add_runs()) continue;
}

std::vector<double> Spread::allowed(size_t output) const {
  std::vector<double> errors = largest_changes_[output];
  // In so few runs, some of many elements hardly move by chance. An index has no such neighbours.
  const bool is_real = is_float(types_[output]) || is_quantized(types_[output]);
  const double least = is_real ? usual_size(errors) : 0;
  for (double& error : errors)
    error = std::min(kSpreadsAllowed * std::max(error, least), kAnyError);
  return errors;
}

void Spread::set_bounds(Case& test) const {
  const std::vector<OperandPlan> plans = plan_comparison(test);
  for (size_t output = 0; output < exact_.size(); ++output) {
    const int index = test.graph().outputs[output];
    Binding& binding = test.bindings.at(index);
    if (binding.tensor.shape != exact_[output].shape) continue;
    std::vector<double> errors = allowed(output);
    if (peak_of(errors) == 0) continue;
    std::ranges::transform(errors, allowed_errors(test, index, plans[index]), errors.begin(),
                           std::ranges::max);
    binding.bound = std::move(errors);
  }
}

}  // namespace nnconform
