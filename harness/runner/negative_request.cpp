#include "harness/runner/negative_request.h"

#include <algorithm>

namespace nnconform {
namespace {

constexpr size_t kRoomForUnknownSize = 64 << 10;

int64_t bytes_missing(const Case& test, int index) {
  const auto bound = test.bindings.find(index);
  if (bound == test.bindings.end()) return 0;
  const Tensor& tensor = bound->second.tensor;
  if (tensor.absent || !tensor.data.empty()) return 0;
  return byte_size(test.graph().operands[index].type, tensor.shape);
}

// Null if the model, which may be invalid, names an operand that it does not have.
const Operand* output_operand(const Graph& graph, size_t position) {
  const int index = graph.outputs[position];
  return graph.has_operand(index) ? &graph.operands[index] : nullptr;
}

// By the shape that the driver reported, or else the declared one. With neither, all that we give.
int64_t bytes_needed(const Case& test, const protocol::Executed& reply, size_t position) {
  const Operand* output = output_operand(test.graph(), position);
  if (output == nullptr) return 0;
  const bool reported =
      position < reply.outputs.size() && fully_known(reply.outputs[position].shape);
  const Shape& shape = reported ? reply.outputs[position].shape : output->shape;
  return fully_known(shape) ? byte_size(output->type, *shape) : kLargestNegativeTensor;
}

}  // namespace

std::optional<size_t> input_without_data(const Case& test) {
  const std::vector<int>& inputs = test.graph().inputs;
  for (size_t position = 0; position < inputs.size(); ++position) {
    if (bytes_missing(test, inputs[position]) > 0) return position;
  }
  return std::nullopt;
}

bool complete_negative_request(const Case& test, protocol::Execute& request) {
  const Graph& graph = test.graph();
  for (size_t position = 0; position < graph.inputs.size(); ++position) {
    const int64_t missing = bytes_missing(test, graph.inputs[position]);
    if (missing > kLargestNegativeTensor) return false;
    if (missing > 0) request.inputs[position].data.resize(missing);
  }
  for (size_t position = 0; position < graph.outputs.size(); ++position) {
    size_t& capacity = request.capacities[position];
    capacity = std::min<size_t>(capacity, kLargestNegativeTensor);
    const Operand* output = output_operand(graph, position);
    if (output != nullptr && !fully_known(output->shape)) {
      capacity = std::max(capacity, kRoomForUnknownSize);
    }
  }
  return true;
}

bool enlarge_buffers(const Case& test, const protocol::Executed& reply,
                     protocol::Execute& request) {
  bool grew = false;
  for (size_t position = 0; position < request.capacities.size(); ++position) {
    const auto wanted =
        static_cast<size_t>(std::min(bytes_needed(test, reply, position), kLargestNegativeTensor));
    grew = grew || wanted > request.capacities[position];
    request.capacities[position] = std::max(request.capacities[position], wanted);
  }
  return grew;
}

bool needs_too_large_a_buffer(const Case& test, const protocol::Executed& reply) {
  for (size_t position = 0; position < test.graph().outputs.size(); ++position) {
    if (bytes_needed(test, reply, position) > kLargestNegativeTensor) return true;
  }
  return false;
}

}  // namespace nnconform
