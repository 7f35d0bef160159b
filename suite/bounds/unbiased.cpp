#include "suite/bounds/unbiased.h"

#include <cmath>
#include <set>

#include "suite/bounds/plan.h"

namespace nnconform {
namespace {

// From a whole code. Nearer, truncation is right too. Farther, a fixed-point multiplier's two
// roundings may go the other way.
constexpr Range kFractionalDistance = {0.02, 0.22};
constexpr double kWholeDistance = 1e-6;
// Above a whole code, where rounding down agrees with rounding once or twice, with room for noise.
constexpr Range kTruncatedFraction = {0.08, kFractionalDistance.highest};

bool lies_in(Range range, double value) { return value >= range.lowest && value <= range.highest; }

}  // namespace

UnbiasedElements unbiased_elements(const Operand& output, const Binding& binding,
                                   const std::vector<double>& codes, bool may_truncate) {
  const auto [lowest, highest] = stored_range(output.type);
  // An offset stands out from more noise than truncation does.
  const double widest_bound = may_truncate ? 2 : 1;
  UnbiasedElements found;
  for (int64_t i = 0; i < std::ssize(binding.bound); ++i) {
    const double code = codes[i];
    const bool unclipped = code > lowest && code < highest;
    if (!unclipped || binding.bound[i] > widest_bound) continue;
    const double distance = std::abs(code - std::round(code));
    if (distance > kWholeDistance) found.all_whole = false;
    if (may_truncate) {
      // Truncation towards the zero point, or towards code 0, goes down only above both.
      const bool goes_down = code > output.zero_point && code > 0;
      if (goes_down && lies_in(kTruncatedFraction, code - std::floor(code))) {
        found.steady.push_back(i);
      }
    } else if (distance <= kFractionalDistance.highest) {
      found.steady.push_back(i);
      if (lies_in(kFractionalDistance, distance)) found.fractional.push_back(i);
    }
  }
  return found;
}

void check_example_for_offset(Case& example) {
  const std::vector<OperandPlan> plans = plan_comparison(example);
  for (const int index : example.graph().outputs) {
    const OperandType type = example.graph().operands[index].type;
    Binding& binding = example.bindings.at(index);
    if (!is_scaled(type) || binding.ignored || plans[index].tolerance.absolute == 0) continue;
    const auto [lowest, highest] = stored_range(type);
    const std::vector<double> codes = unpack(type, binding.tensor.data);
    std::vector<int64_t> elements;
    std::set<double> different;
    for (int64_t i = 0; i < std::ssize(codes); ++i) {
      if (codes[i] == lowest || codes[i] == highest) continue;
      elements.push_back(i);
      different.insert(codes[i]);
    }
    // Twice as many as usual, because a right driver may be a step off on half of these.
    if (elements.size() >= 2 * kFewestForOffset && different.size() >= kFewestForOffset) {
      binding.unbiased = std::move(elements);
    }
  }
}

}  // namespace nnconform
