#include "harness/compare/elements.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "suite/bounds/unbiased.h"

namespace nnconform {
namespace {

Failure failure_of(const ComparedOutput& output, size_t wrong_element) {
  const Wide expected = output.expected[wrong_element];
  const Wide actual = output.actual[wrong_element];
  // How far off the poison lies says nothing of the driver.
  if (actual == output.fill || !std::isfinite(expected) ||
      output.plan->compare == Compare::Nonzero || info(output.type).domain == Domain::Bool) {
    return {FailureKind::Values, 1};
  }
  if (!std::isfinite(actual)) return {FailureKind::NotFinite};
  const double unit = output.error_unit(wrong_element);
  return {FailureKind::Values,
          static_cast<double>(std::clamp<Wide>(std::abs(actual - expected) / unit, 1,
                                               std::numeric_limits<double>::max()))};
}

// Rounding gives a mean error of about 0, truncation one of 0.5, and an offset one of 1.
constexpr double kTruncationMeanError = 0.3;
constexpr double kOffsetMeanError = 0.85;

// Fewer elements leave more to chance, by the square root of their number.
double largest_mean_error(size_t elements) {
  const double shortfall = std::sqrt(kFewestForTruncation / static_cast<double>(elements));
  return std::clamp(kTruncationMeanError * shortfall, kTruncationMeanError, kOffsetMeanError);
}

}  // namespace

double ComparedOutput::allowed_error(size_t element) const {
  if (!std::isfinite(expected[element])) return 0;
  if (!binding->bound.empty()) return binding->bound[element];
  return plan->tolerance.absolute +
         plan->tolerance.relative * std::abs(static_cast<double>(expected[element]));
}

double ComparedOutput::error_unit(size_t element) const {
  if (const double allowed = allowed_error(element); allowed > 0) return allowed;
  if (!is_float(type)) return 1;
  const Tolerance usual = kNnapi.tolerance(info(type).element);
  return usual.absolute + usual.relative * std::abs(static_cast<double>(expected[element]));
}

bool ComparedOutput::accepts(size_t element, Wide value) const {
  const Wide wanted = expected[element];
  if (plan->compare == Compare::Nonzero || info(type).domain == Domain::Bool) {
    const bool is_close_call = info(type).domain == Domain::Bool && !binding->bound.empty() &&
                               binding->bound[element] >= 1;
    return is_close_call || (wanted != 0) == (value != 0);
  }
  if (std::isnan(wanted)) return std::isnan(value);
  if (binding->signed_zeros && value == 0 && wanted == 0)
    return std::signbit(value) == std::signbit(wanted);
  return value == wanted || std::abs(value - wanted) <= allowed_error(element);
}

std::optional<Mismatch> compare_elements(const ComparedOutput& output) {
  size_t differing = 0;
  size_t counted = 0;
  size_t worst = 0;
  Wide worst_excess = 0;
  Failure failure;
  for (size_t i = 0; i < output.expected.size(); ++i) {
    if (!output.counts[i]) continue;
    ++counted;
    if (output.accepts(i, output.actual[i])) continue;
    failure.worsen(failure_of(output, i));
    Wide excess = std::abs(output.actual[i] - output.expected[i]) - output.allowed_error(i);
    if (std::isnan(excess)) excess = std::numeric_limits<double>::infinity();
    if (differing++ == 0 || excess > worst_excess) {
      worst = i;
      worst_excess = excess;
    }
  }
  if (differing == 0) return std::nullopt;
  std::string text = fmt::format(
      "{} of {} elements differ; the worst is at {}: expected {}, actual {}, allowed error {:.3g}",
      differing, counted, index_text(output.shape(), worst),
      format_element(output.type, output.expected[worst]),
      format_element(output.type, output.actual[worst]), output.allowed_error(worst));
  return Mismatch{std::move(text), failure, worst};
}

std::optional<std::string> compare_mean_error(const ComparedOutput& output, int32_t zero_point) {
  std::vector<int64_t> elements = output.binding->unbiased;
  std::erase_if(elements, [&](int64_t i) { return !output.counts[i]; });
  if (elements.empty()) return std::nullopt;
  double upward = 0;
  double outward = 0;
  for (const int64_t i : elements) {
    const double share = static_cast<double>(output.actual[i] - output.expected[i]) /
                         static_cast<double>(elements.size());
    upward += share;
    outward += output.expected[i] < zero_point ? -share : share;
  }
  const bool any_way = output.plan->rounds_any_way;
  const double allowed = any_way ? kOffsetMeanError : largest_mean_error(elements.size());
  if (std::max(std::abs(upward), any_way ? 0 : std::abs(outward)) <= allowed) return std::nullopt;
  return fmt::format(
      "the rounding is biased: over {} elements the mean error is {:+.2f} steps upward and {:+.2f} "
      "away from zero, allowed {:.2g}",
      elements.size(), upward, outward, allowed);
}

std::string index_text(const Extents& shape, size_t element) {
  Extents index(shape.size());
  auto rest = static_cast<int64_t>(element);
  for (size_t axis = shape.size(); axis-- > 0; rest /= shape[axis])
    index[axis] = rest % shape[axis];
  return to_string(index);
}

}  // namespace nnconform
