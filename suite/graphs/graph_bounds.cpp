#include "suite/graphs/graph_bounds.h"

#include <algorithm>

#include "suite/bounds/spread.h"

namespace nnconform {
namespace {

// Beyond it, a result is so close to a pole or a decision that a few runs do not show its range.
constexpr double kWidestShareOfPeak = 0.25;

}  // namespace

bool tells_wrong_answers(const Case& test) {
  bool has_answer = false;
  for (const int index : test.graph().outputs) {
    const Operand& output = test.graph().operands[index];
    const Binding& binding = test.bindings.at(index);
    std::vector<double> values = unpack(output.type, binding.tensor.data);
    for (double& value : values) value -= output.zero_point;
    const double peak = peak_of(values);
    if (peak > 0 && peak_of(binding.bound) > kWidestShareOfPeak * peak) return false;
    has_answer = has_answer || (peak > 0 && !binding.ignored);
  }
  return has_answer;
}

bool bound_graph(Case& test, const std::vector<int>& outputs) {
  // An earlier operation's error is not a later one's bias.
  for (auto& [index, binding] : test.bindings) binding.unbiased.clear();
  if (outputs.empty()) return tells_wrong_answers(test);
  auto spread = Spread::of(test, Rounding::Largest);
  if (!spread) return false;
  spread->add_all_runs();
  Case widened = test;
  spread->set_bounds(widened);
  for (const int index : outputs) test.bindings.at(index) = std::move(widened.bindings.at(index));
  return spread->is_known() && spread->stays_finite() && tells_wrong_answers(test);
}

}  // namespace nnconform
