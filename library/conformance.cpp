#include "library/conformance.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/compare/compare.h"
#include "harness/shrink/traits.h"
#include "kernels/executor.h"
#include "library/call_model.h"
#include "library/given.h"
#include "suite/bounds/given_data.h"
#include "suite/common/case_edit.h"

namespace nnconform::library {
namespace {

using Replies = std::vector<protocol::OutputReply>;

Conformance failed(const Case& test, const std::string& cause) {
  std::vector<std::string> lines = describe_operations(test);
  lines.insert(lines.begin(), cause);
  if (!test.name.empty()) lines.push_back(fmt::format("case {} ({})", test.name, test.origin));
  return {Conformance::Status::Fail, fmt::to_string(fmt::join(lines, "\n"))};
}

Conformance failed(const Case& test, const Comparison& comparison) {
  std::string cause = fmt::to_string(fmt::join(comparison.problems, "\n"));
  if (comparison.failure.size > 1)
    cause += fmt::format("\nthe error is up to {:.3g} times its bound", comparison.failure.size);
  return failed(test, cause);
}

// What is wrong whatever the values are. Empty if nothing is.
std::string wrong_type(const Actual& actual, const Case& test) {
  const Graph& graph = test.graph();
  if (actual.size() != graph.outputs.size())
    return fmt::format("{} output(s) are given, expected {}", actual.size(), graph.outputs.size());
  for (size_t position = 0; position < actual.size(); ++position) {
    if (!actual[position]) continue;
    const Operand& output = graph.operands[graph.outputs[position]];
    const Quantization& found = actual[position]->quantization;
    if (actual[position]->element != info(output.type).element) {
      return fmt::format("{}: its elements are {}, expected {}", output_place(test, position),
                         info(actual[position]->element).name, element_of(output.type).name);
    }
    if (found.is_stated() && found != quantization_of(output)) {
      return fmt::format("{}: scale and zero point are {} and {}, expected {} and {}",
                         output_place(test, position), found.scale, found.zero_point, output.scale,
                         output.zero_point);
    }
  }
  return "";
}

Replies replies_of(const Actual& actual, const Case& test) {
  Replies replies;
  for (size_t position = 0; position < actual.size(); ++position) {
    const Tensor& expected = test.bindings.at(test.graph().outputs[position]).tensor;
    const std::optional<Array>& given = actual[position];
    // An op set without tensors of rank 0 has [1] in their place, as it has for the inputs.
    const bool same_single = given && given->shape.empty() && expected.shape == Extents{1} &&
                             test.model.op_set->zero_is_unknown;
    replies.push_back({given && !same_single ? given->shape : expected.shape,
                       given ? given->data : expected.data});
  }
  return replies;
}

// With each NaN that it reads replaced by a number of this size, or by one near it.
Case without_nans(Case test, double number) {
  for (const int index : test.graph().operations.front().positional()) {
    const OperandType type = test.graph().operands[index].type;
    Bytes* data = data_of(test, index);
    if (data == nullptr || !is_float(type)) continue;
    std::vector<double> values = unpack(type, *data);
    std::ranges::replace_if(
        values, [](double x) { return std::isnan(x); }, number);
    *data = pack(type, values);
  }
  return test;
}

// Gives the expected value to each element that a NaN among the inputs could have reached. False
// if the answer is open for another reason too.
bool excuse_nans(const Case& test, Replies& replies) {
  for (const double number : {-HUGE_VAL, -1.0, 0.0, 1.0, HUGE_VAL}) {
    const Case other = without_nans(test, number);
    if (!why_open(other).empty()) return false;
    const Execution execution = execute(other.model, inputs_of(other));
    if (!execution.succeeded()) continue;
    for (size_t position = 0; position < replies.size(); ++position) {
      const int index = test.graph().outputs[position];
      const OperandType type = test.graph().operands[index].type;
      const Tensor& expected = test.bindings.at(index).tensor;
      if (execution.outputs[position].shape != expected.shape) return false;
      if (replies[position].shape != expected.shape) continue;
      const std::vector<Wide> wanted = unpack<Wide>(type, expected.data);
      const std::vector<Wide> moved = unpack<Wide>(type, execution.outputs[position].data);
      std::vector<Wide> found = unpack<Wide>(type, replies[position].data);
      for (size_t i = 0; i < found.size(); ++i) {
        // A method that mixes a whole tile, as Winograd's does, spreads a NaN further.
        if (moved[i] != wanted[i] || std::isnan(found[i])) found[i] = wanted[i];
      }
      replies[position].data = pack(type, found);
    }
  }
  return true;
}

}  // namespace

void check_actual(const Actual& actual) {
  if (std::ranges::none_of(actual, [](const auto& each) { return each.has_value(); }))
    throw InvalidCall("no output is given to compare");
  for (size_t position = 0; position < actual.size(); ++position) {
    const std::string flaw = actual[position] ? flaw_of(*actual[position]) : "";
    if (!flaw.empty()) throw InvalidCall(fmt::format("the actual output {} {}", position, flaw));
  }
}

Conformance compare_with_case(const Actual& actual, const Case& test) {
  if (const std::string cause = wrong_type(actual, test); !cause.empty())
    return failed(test, cause);
  const Comparison comparison = compare_outputs(test, replies_of(actual, test));
  return comparison.problems.empty() ? Conformance() : failed(test, comparison);
}

Conformance compare_with_oracle(const Actual& actual, Case test) {
  if (const std::string cause = wrong_type(actual, test); !cause.empty())
    return failed(test, cause);
  Replies replies = replies_of(actual, test);
  if (compare_outputs(test, replies).problems.empty()) return {};
  bound_outputs(test);
  const Comparison comparison = compare_outputs(test, replies);
  if (comparison.problems.empty()) return {};
  // Only inputs are searched for a NaN.
  for (const int index : test.graph().operations.front().positional()) {
    const Operand& operand = test.graph().operands[index];
    if (operand.lifetime == Lifetime::Constant && is_float(operand.type)) make_input(test, index);
  }
  const std::string why = why_open(test);
  if (why.empty()) return failed(test, comparison);
  if (excuse_nans(test, replies)) {
    const Comparison rest = compare_outputs(test, replies);
    if (!rest.problems.empty()) return failed(test, rest);
  }
  return {Conformance::Status::Undecided,
          fmt::format("{} is not judged, since {}\n{}", test.op, why.substr(0, why.rfind("; --")),
                      failed(test, comparison).message)};
}

}  // namespace nnconform::library
