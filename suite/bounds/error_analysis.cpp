#include "suite/bounds/error_analysis.h"

#include <algorithm>
#include <cmath>

#include "kernels/executor.h"
#include "kernels/hooks.h"
#include "model/floats.h"
#include "model/format_error.h"
#include "suite/bounds/magnitudes.h"
#include "suite/common/random.h"

namespace nnconform {
namespace {

using Values = std::vector<double>;

constexpr int kProbes = 12;
constexpr double kSafety = 8;
constexpr double kSmallestStep = 0x1p-20;

// Gets each real input of the kernel, with its operand index.
using ChangeInput = std::function<void(int slot, int index, Values&)>;

// Integers are exact, but as factors they add to the size of a sum. Those that a rule reads are
// indices and extents.
enum class Inputs : uint8_t { Real, RealAndIntegerData };

class Probe : public KernelHooks {
 public:
  Probe(const ChangeInput& change, Inputs inputs, size_t outputs)
      : change_(change), inputs_(inputs), outputs_(outputs) {}

  void input(const Frame& frame, int slot, int member, Values& values) override {
    const OperandType type = frame.operand(slot, member).operand->type;
    const bool real =
        is_float(type) || is_quantized(type) || frame.table().slots[slot].bias_of[0] != kNoSlot;
    const bool integer_data = inputs_ == Inputs::RealAndIntegerData && is_integer(type) &&
                              !frame.table().slots[slot].constrained;
    if (change_ && (real || integer_data))
      change_(slot, frame.signature().operands(slot)[member], values);
  }

  void output(const Frame& frame, int slot, int member, Values& values) override {
    outputs_[frame.signature().positions[slot].first + member] = values;
  }

  PerOutput take_outputs() { return std::move(outputs_); }

 private:
  const ChangeInput& change_;
  Inputs inputs_;
  PerOutput outputs_;
};

std::optional<PerOutput> evaluate(const Case& test, const ChangeInput& change,
                                  Inputs inputs = Inputs::Real) {
  Probe probe(change, inputs, test.graph().operations.front().outputs.size());
  if (!execute(test.model, inputs_of(test), {.hooks = &probe}).succeeded()) return std::nullopt;
  return probe.take_outputs();
}

class Analysis {
 public:
  Analysis(const Case& test, const PerOutput& exact, const ErrorSources& sources)
      : test_(test), exact_(exact), sources_(sources), frame_(sources.frame), bounds_(zeros()) {
    frame_.signature().for_each_operand([&](int slot, int index) {
      if (frame_.table().slots[slot].output) outputs_.push_back({slot, index});
    });
    // In float64 the oracle rounds as much as the driver does.
    roundoff_ = unit_roundoff(precision_) * (precision_ == Element::Float64 ? 2 : 1);
    if (const auto own = sources.sampling.roundoff) {
      roundoff_ = std::max<double>(roundoff_, own(frame_).value);
    }
    const auto terms = sources.sampling.terms;
    terms_ = terms != nullptr ? static_cast<double>(terms(frame_).value) : 0;
    // In half precision even the square root of many terms would allow any answer.
    if (is_typical()) terms_ = std::min(terms_, is_half() ? 2 : 4 * std::sqrt(terms_));
  }

  std::optional<PerOutput> run() && {
    if (!add_sum_error() || !add_condition_error() || !add_close_calls()) {
      return std::nullopt;
    }
    if (const auto extra = sources_.sampling.extra; extra != nullptr && !is_typical()) {
      const double error = extra(frame_).value;
      for_each_rounded([&](size_t output, size_t i) { bounds_[output][i] += error; });
    }
    // A finite result whose error has no bound is not one answer.
    bool bounded = true;
    for_each_rounded([&](size_t output, size_t i) {
      bounded = bounded && (std::isfinite(bounds_[output][i]) || !std::isfinite(exact_[output][i]));
    });
    if (!bounded) return std::nullopt;
    return std::move(bounds_);
  }

 private:
  struct Output {
    int slot;
    int index;
  };

  bool is_drawn() const { return sources_.estimate == Estimate::WorstForDrawnData; }
  bool is_typical() const { return sources_.estimate == Estimate::TypicalForGivenData; }
  bool is_half() const { return info(precision_).bits < 32; }

  PerOutput zeros() const {
    PerOutput all;
    for (const Values& values : exact_) all.emplace_back(values.size());
    return all;
  }

  // Whole numbers and booleans are exact whatever the spec says of the other rows.
  Compare compare(size_t output) const {
    const OperandType type = test_.graph().operands[outputs_[output].index].type;
    const Compare given = frame_.table().slots[outputs_[output].slot].compare;
    return is_float(type) || is_quantized(type) || given == Compare::Unspecified ? given
                                                                                 : Compare::Exact;
  }

  bool has(Compare wanted) const {
    for (size_t output = 0; output < outputs_.size(); ++output) {
      if (compare(output) == wanted) return true;
    }
    return false;
  }

  template <class Visit>
  void for_each_element(Compare wanted, Visit visit) const {
    for (size_t output = 0; output < outputs_.size(); ++output) {
      if (compare(output) != wanted) continue;
      for (size_t i = 0; i < exact_[output].size(); ++i) visit(output, i);
    }
  }

  template <class Visit>
  void for_each_rounded(Visit visit) const {
    for_each_element(Compare::Sum, visit);
    for_each_element(Compare::Tolerance, visit);
  }

  // The same operation on absolute values, but for what the spec states.
  std::optional<PerOutput> sums_of_magnitudes() const {
    const Sampling& sampling = sources_.sampling;
    const auto take_sizes = [&](int slot, int, Values& values) {
      if (std::ranges::count(sampling.magnitudes, slot, &Magnitude::slot) > 0) return;
      for (double& value : values) value = std::abs(value);
    };
    if (sampling.magnitudes.empty()) return evaluate(test_, take_sizes, Inputs::RealAndIntegerData);
    auto sums = evaluate(with_stated_magnitudes(test_, frame_, sampling), take_sizes,
                         Inputs::RealAndIntegerData);
    for (size_t output = 0; sums && output < sums->size(); ++output) {
      Values& values = (*sums)[output];
      auto stated = stated_magnitudes(frame_, sampling, outputs_[output].slot, std::ssize(values));
      if (stated) values = std::move(*stated);
      for (double& value : values) value = std::abs(value);
    }
    return sums;
  }

  // K * u * (the sum of the terms' sizes).
  bool add_sum_error() {
    if (!has(Compare::Sum)) return true;
    std::optional<PerOutput> magnitudes;
    try {
      magnitudes = sums_of_magnitudes();
    } catch (const FormatError&) {
      // Given data may be what makes the spec's expression unknown. It then has no derived bound.
      if (is_drawn()) throw;
    }
    if (!magnitudes) return false;
    double peak = 0;
    for (const Values& values : *magnitudes) peak = std::max(peak, peak_of(values));
    if (is_drawn() && is_half() && peak > info(precision_).highest / 2) return false;
    if (is_exact_probe(peak)) return true;
    // Two more roundings: a relaxed driver's of its inputs, or a quantized one's of their scales.
    for_each_element(Compare::Sum, [&](size_t output, size_t i) {
      bounds_[output][i] += (terms_ + 2) * roundoff_ * (*magnitudes)[output][i];
    });
    return true;
  }

  bool is_exact_probe(double largest_result) const {
    const auto exact_when = sources_.sampling.exact_when;
    if (!sources_.small_integers || exact_when == nullptr || !is_true(exact_when(frame_))) {
      return false;
    }
    const OperandType type = test_.graph().operands[0].type;
    if (!is_float(type)) return false;
    // A mean's partial sums are up to K times its result, but no more than all of its input.
    double whole_input = 0;
    for (const double value : unpack(type, *frame_.scope().facts[0].data)) {
      whole_input += std::abs(value);
    }
    return std::max(largest_result, std::min(4 * terms_, whole_input)) * roundoff_ <= 1;
  }

  // The largest change in each element when `step(slot, value, peak)` bounds the change in
  // each input element. Each direction is tried both ways, so a threshold on either side is
  // crossed. The peak is given only to an op that has close calls.
  template <class Step>
  std::optional<PerOutput> largest_changes(Step step) const {
    PerOutput largest = zeros();
    const int probes = sources_.probing == Probing::Full ? kProbes : 0;
    for (int probe = 0; probe < probes; ++probe) {
      const auto moved = evaluate(test_, [&](int slot, int index, Values& values) {
        Random random(probe / 2, std::to_string(index));
        const double peak = sources_.sampling.close_calls.empty() ? 0 : peak_of(values);
        for (double& value : values) {
          const double share = random.uniform(-1, 1);
          value += (probe % 2 == 0 ? share : -share) * step(slot, value, peak);
        }
      });
      if (!moved || !record_changes(*moved, largest)) return std::nullopt;
    }
    return largest;
  }

  bool record_changes(const PerOutput& moved, PerOutput& largest) const {
    for (size_t output = 0; output < exact_.size(); ++output) {
      if (moved[output].size() != exact_[output].size()) return false;
      const bool must_stay = compare(output) == Compare::Exact;
      for (size_t i = 0; i < moved[output].size(); ++i) {
        const double change = std::abs(moved[output][i] - exact_[output][i]);
        if (must_stay && change > 0) return false;
        if (std::isnan(change) && std::isfinite(exact_[output][i])) return false;
        largest[output][i] = std::max(largest[output][i], change);
      }
    }
    return true;
  }

  // A stable algorithm gives the exact answer for inputs that are off by a few roundings.
  bool add_condition_error() {
    const bool has_float32 = std::ranges::any_of(test_.graph().operands, [](const Operand& each) {
      return each.type == OperandType::TensorFloat32;
    });
    const bool rounds_inputs =
        has_float32 && rounds_float32(test_.model) && !frame_.table().discontinuous;
    if (!has(Compare::Tolerance) || (terms_ == 0 && !rounds_inputs)) return true;
    const double safety = is_typical() && is_half() ? 1 : kSafety;
    const double roundings = safety * std::sqrt(std::max(terms_, 1.0)) * roundoff_;
    // A step of the size that is assumed also reaches past a clip that a slope would not show.
    const double step = std::max(roundings, kSmallestStep);
    auto changes = largest_changes(
        [&](int, double value, double) { return std::isfinite(value) ? step * value : 0; });
    // A negative number has only whole powers, and the arcsine ends at 1. No driver rounds those.
    if (!changes && !test_.model.op_set->publishes_tolerance) {
      changes = largest_changes([&](int, double value, double) {
        return std::isfinite(value) && value != std::round(value) ? step * value : 0;
      });
    }
    if (!changes) return false;
    // Terms of one sign can all round the same way.
    const double relative = std::max(roundings, terms_ * roundoff_) / 2;
    for_each_element(Compare::Tolerance, [&](size_t output, size_t i) {
      bounds_[output][i] +=
          (*changes)[output][i] * roundings / step + relative * std::abs(exact_[output][i]);
    });
    return true;
  }

  bool add_close_calls() {
    const auto slots = sources_.sampling.close_calls;
    if (slots.empty() || !is_drawn()) return true;
    const double margin = roundoff_ * (is_half() ? 16 : 256);
    double largest_step = 0;
    const auto changes = largest_changes([&](int slot, double value, double peak) {
      if (std::find(slots.begin(), slots.end(), slot) == slots.end()) return 0.0;
      // Zeros can tie too, but a value that a rule reads must keep its sign.
      const double least =
          frame_.table().slots[slot].constrained ? 0 : std::max(peak / 64, 0x1p-20);
      const double step = margin * std::max(std::abs(value), least);
      largest_step = std::max(largest_step, step);
      return step;
    });
    if (!changes) return false;
    bool same_selection = true;
    for_each_element(Compare::Moved, [&](size_t output, size_t i) {
      const double own_step = margin * std::abs(exact_[output][i]) + largest_step / 64 + 0x1p-20;
      same_selection = same_selection && (*changes)[output][i] <= 1.1 * own_step;
    });
    for_each_rounded([&](size_t output, size_t i) { bounds_[output][i] += (*changes)[output][i]; });
    return same_selection;
  }

  const Case& test_;
  const PerOutput& exact_;
  const ErrorSources& sources_;
  const Frame& frame_;
  const Element precision_ = frame_.precision();
  PerOutput bounds_;
  std::vector<Output> outputs_;
  double roundoff_ = 0;
  double terms_ = 0;
};

}  // namespace

double peak_of(const std::vector<double>& values) {
  double peak = 0;
  for (const double value : values)
    peak = std::isfinite(value) ? std::max(peak, std::abs(value)) : peak;
  return peak;
}

std::optional<PerOutput> exact_outputs(const Case& test) { return evaluate(test, nullptr); }

std::optional<PerOutput> error_bounds(const Case& test, const PerOutput& exact,
                                      const ErrorSources& sources) {
  return Analysis(test, exact, sources).run();
}

}  // namespace nnconform
