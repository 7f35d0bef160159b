#include "drivers/engines/nnapi/expressible.h"

#include <algorithm>
#include <span>

#include "drivers/engines/common/errors.h"
#include "drivers/neuralnetworks/running_order.h"

namespace nnconform::engines::android {
namespace {

// In the API, only being listed makes an operand an input or an output.
void require_lifetimes_to_follow_lists(const nnc_graph& graph) {
  std::vector<int32_t> listed_as(graph.operand_count, NNC_LIFETIME_TEMPORARY);
  const auto mark = [&](std::span<const int32_t> list, int32_t lifetime) {
    for (const int32_t index : list) {
      if (index >= 0 && index < std::ssize(listed_as)) listed_as[index] = lifetime;
    }
  };
  mark({graph.inputs, graph.input_count}, NNC_LIFETIME_INPUT);
  mark({graph.outputs, graph.output_count}, NNC_LIFETIME_OUTPUT);
  for (size_t index = 0; index < graph.operand_count; ++index) {
    const int32_t lifetime = graph.operands[index].lifetime;
    const bool has_no_value = lifetime == NNC_LIFETIME_TEMPORARY ||
                              lifetime == NNC_LIFETIME_INPUT || lifetime == NNC_LIFETIME_OUTPUT;
    if (has_no_value && lifetime != listed_as[index]) {
      throw Unsupported("the C API cannot give an operand a lifetime that the lists contradict");
    }
  }
}

void require_running_order(const nnc_graph& graph) {
  std::vector<Operation> operations;
  operations.reserve(graph.operation_count);
  for (const nnc_operation& given : std::span(graph.operations, graph.operation_count)) {
    operations.push_back({.inputs = {given.inputs, given.inputs + given.input_count},
                          .outputs = {given.outputs, given.outputs + given.output_count}});
  }
  const auto order = nnapi::running_order(operations);
  if (order && !std::is_sorted(order->begin(), order->end())) {
    throw Unsupported("the C API takes operations in any order");
  }
}

}  // namespace

void require_expressible(const nnc_graph& graph) {
  if (graph.input_count == 0 || graph.output_count == 0) {
    throw Unsupported("the C API takes only graphs with at least one input and one output");
  }
  require_lifetimes_to_follow_lists(graph);
  require_running_order(graph);
}

}  // namespace nnconform::engines::android
