#include "suite/graphs/graph_bounds.h"

#include <algorithm>

#include "suite/bounds/spread.h"

namespace nnconform {
namespace {

// Beyond it, a result is so close to a pole or a decision that a few runs do not show its range.
constexpr double kWidestShareOfPeak = 0.25;

double peak_of_output(const Case& test, int index) {
  const Operand& output = test.graph().operands[index];
  std::vector<double> values = unpack(output.type, test.bindings.at(index).tensor.data);
  for (double& value : values) value -= output.zero_point;
  return peak_of(values);
}

}  // namespace

bool is_lost_in_error(const Case& test, int output) {
  const double peak = peak_of_output(test, output);
  return peak > 0 && peak_of(test.bindings.at(output).bound) > kWidestShareOfPeak * peak;
}

bool tells_wrong_answers(const Case& test) {
  bool has_answer = false;
  for (const int index : test.graph().outputs) {
    if (is_lost_in_error(test, index)) return false;
    has_answer =
        has_answer || (peak_of_output(test, index) > 0 && !test.bindings.at(index).ignored);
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
