#include "harness/compare/compare.h"

#include <algorithm>

#include <fmt/core.h>

#include "harness/compare/distribution.h"
#include "harness/compare/rows.h"
#include "suite/bounds/stored_bounds.h"

namespace nnconform {
namespace {

std::optional<std::string> compare_shape(OperandType type, const Extents& expected,
                                         const protocol::OutputReply& reply) {
  if (reply.shape != expected) {
    return fmt::format("shape is {}, expected {}",
                       reply.shape ? to_string(*reply.shape) : "not given", to_string(expected));
  }
  if (std::ssize(reply.data) == byte_size(type, expected)) return std::nullopt;
  return fmt::format("holds {} bytes, must hold {}", reply.data.size(), byte_size(type, expected));
}

std::vector<size_t> poisoned_elements(const ComparedOutput& output, ByteSpan data,
                                      std::byte poison) {
  const size_t width = info(output.type).bytes;
  std::vector<size_t> elements;
  for (size_t i = 0; i < output.counts.size(); ++i) {
    const ByteSpan bytes = data.subspan(i * width, width);
    if (std::all_of(bytes.begin(), bytes.end(), [&](std::byte b) { return b == poison; }) &&
        output.counts[i]) {
      elements.push_back(i);
    }
  }
  return elements;
}

std::optional<Mismatch> compare_values(const Case& test, const ComparedOutput& output, int index) {
  auto problem = output.plan->compare == Compare::Distribution
                     ? compare_distribution(test, output, index)
                     : compare_elements(output);
  if (problem) return problem;
  const auto bias = compare_mean_error(output, test.graph().operands[index].zero_point);
  return bias ? std::optional(Mismatch{*bias, {FailureKind::Bias}}) : std::nullopt;
}

Comparison compare_as_stated(const Case& test, std::span<const protocol::OutputReply> replies,
                             std::optional<std::byte> poison) {
  const std::vector<int>& indices = test.graph().outputs;
  if (replies.size() != indices.size()) {
    return {.problems = {fmt::format("{} outputs came back, expected {}", replies.size(),
                                     indices.size())},
            .failure = {FailureKind::Shape}};
  }
  Comparison comparison;
  const std::vector<OperandPlan> plans = plan_comparison(test);
  std::map<int, ComparedOutput> outputs;
  for (size_t position = 0; position < indices.size(); ++position) {
    const int index = indices[position];
    const OperandType type = test.graph().operands[index].type;
    const Binding& binding = test.bindings.at(index);
    if (const auto problem = compare_shape(type, binding.tensor.shape, replies[position])) {
      comparison.problems.push_back(output_place(test, position) + ": " + *problem);
      comparison.failure = {FailureKind::Shape};
    } else if (!binding.ignored && plans[index].compare != Compare::Unspecified) {
      outputs[index] = {type,
                        &plans[index],
                        &binding,
                        unpack<Wide>(type, binding.tensor.data),
                        unpack<Wide>(type, replies[position].data),
                        std::vector<bool>(element_count(binding.tensor.shape), true)};
      if (poison) outputs[index].fill = load(type, Bytes(info(type).bytes, *poison), 0);
    }
  }
  if (!comparison.problems.empty()) return comparison;

  align_rows(outputs);
  for (size_t position = 0; position < indices.size(); ++position) {
    if (!outputs.contains(indices[position])) continue;
    const ComparedOutput& output = outputs.at(indices[position]);
    const auto poisoned =
        poison ? poisoned_elements(output, replies[position].data, *poison) : std::vector<size_t>();
    for (const size_t element : poisoned) comparison.poisoned.push_back({position, element});
    auto problem = compare_values(test, output, indices[position]);
    if (!problem) continue;
    if (output.plan->compare != Compare::Distribution) {
      comparison.maps.push_back(map_errors(position, output, poisoned));
      comparison.maps.back().worst = problem->worst;
    }
    if (!poisoned.empty()) {
      problem->text +=
          fmt::format("; {} hold the fill pattern, so may be unwritten", poisoned.size());
    }
    comparison.problems.push_back(output_place(test, position) + ": " + problem->text);
    comparison.failure.worsen(problem->failure);
  }
  return comparison;
}

}  // namespace

std::vector<ErrorMap> map_unwritten(const Case& test, std::span<const ElementPlace> unwritten) {
  std::vector<ErrorMap> maps;
  for (const auto& [output, element] : unwritten) {
    if (maps.empty() || maps.back().output != output) {
      const Extents& shape = test.bindings.at(test.graph().outputs[output]).tensor.shape;
      maps.push_back({output, shape, std::vector(element_count(shape), Mark::Allowed)});
    }
    maps.back().marks[element] = Mark::Unwritten;
  }
  return maps;
}

std::string output_place(const Case& test, size_t position) {
  const int index = test.graph().outputs[position];
  return fmt::format("output {} ({} {})", position,
                     test.model.op_set->type_name(test.graph().operands[index].type),
                     to_string(test.bindings.at(index).tensor.shape));
}

Comparison compare_outputs(const Case& test, std::span<const protocol::OutputReply> replies,
                           std::optional<std::byte> poison) {
  Comparison stated = compare_as_stated(test, replies, poison);
  // Deriving a bound runs the reference, so that waits until it could change the verdict.
  const auto bounded = stated.maps.empty() ? std::nullopt : with_derived_bounds(test);
  if (!bounded) return stated;
  Comparison derived = compare_as_stated(*bounded, replies, poison);
  if (derived.problems.empty()) {
    derived.remark = "within the derived bound; " + std::string(test.model.op_set->title) +
                     "'s flat tolerance alone would have failed " + stated.problems.front();
  }
  return derived;
}

}  // namespace nnconform
