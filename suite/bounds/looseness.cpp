#include "suite/bounds/looseness.h"

#include <algorithm>
#include <cmath>

namespace nnconform {

double looseness(const Case& test) {
  constexpr double kTightFloatShare = 0.09;
  const std::vector<int>& outputs = test.graph().outputs;
  const bool has_floats = std::any_of(outputs.begin(), outputs.end(), [&](int index) {
    return is_float(test.graph().operands[index].type);
  });
  double least = HUGE_VAL;
  for (const int index : outputs) {
    const Operand& output = test.graph().operands[index];
    const Binding& binding = test.bindings.at(index);
    if (binding.ignored || is_float(output.type) != has_floats) continue;
    const std::vector<double> values = unpack(output.type, binding.tensor.data);
    for (size_t i = 0; i < values.size(); ++i) {
      const double size = std::abs(values[i] - output.zero_point);
      if (size == 0) continue;
      const double share = binding.bound.empty() ? 0 : binding.bound[i] / size;
      if (share < (has_floats ? kTightFloatShare : 1)) return 0;
      least = std::min(least, share);
    }
  }
  return least;
}

}  // namespace nnconform
