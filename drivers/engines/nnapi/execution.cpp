#include "drivers/engines/nnapi/execution.h"

#include <array>
#include <chrono>

#include "drivers/engines/nnapi/operand_type.h"
#include "model/elements.h"

namespace nnconform::engines::android {
namespace {

template <class Tensor>
size_t size_in_bytes(const nnc_operand& operand, const Tensor& tensor) {
  return byte_size(static_cast<OperandType>(operand.type), extents_of(tensor));
}

// Asking for a shape repeats that the buffer was too small.
void check_shape_query(int code, const char* function) {
  if (code != ANEURALNETWORKS_OUTPUT_INSUFFICIENT_SIZE) check(code, function);
}

}  // namespace

Execution::Execution(const Library& library, ANeuralNetworksCompilation* compilation,
                     const nnc_graph& graph, const nnc_request& request, const Pool* pool)
    : library_(library),
      graph_(graph),
      request_(request),
      spare_(request.output_count),
      handle_(NNAPI_CREATE(library, Execution, create, compilation)) {
  for (size_t i = 0; i < request.input_count; ++i) set_input(static_cast<int32_t>(i), pool);
  for (size_t i = 0; i < request.output_count; ++i) set_output(static_cast<int32_t>(i), pool);
  // A library that lacks this has no loops.
  if (library.ANeuralNetworksExecution_setLoopTimeout != nullptr) {
    const std::chrono::nanoseconds timeout = std::chrono::milliseconds(request.loop_timeout_ms);
    NNAPI_CALL(library, Execution_setLoopTimeout, handle_.get(), timeout.count());
  }
}

void Execution::set_input(int32_t position, const Pool* pool) {
  const nnc_input& input = request_.inputs[position];
  if (input.absent != 0) {
    NNAPI_CALL(library_, Execution_setInput, handle_.get(), position, nullptr, nullptr, 0);
    return;
  }
  const nnc_operand& operand = graph_.operands[graph_.inputs[position]];
  const DeclaredType fed(operand, extents_of(input));
  const bool as_declared = std::ranges::equal(extents_of(input), extents_of(operand));
  const ANeuralNetworksOperandType* type = as_declared ? nullptr : fed.get();
  if (pool != nullptr) {
    NNAPI_CALL(library_, Execution_setInputFromMemory, handle_.get(), position, type,
               pool->memory(), pool->offset_of(input.data), input.size);
  } else {
    NNAPI_CALL(library_, Execution_setInput, handle_.get(), position, type, input.data, input.size);
  }
}

void Execution::set_output(int32_t position, const Pool* pool) {
  const nnc_output& output = request_.outputs[position];
  const nnc_operand& operand = graph_.operands[graph_.outputs[position]];
  // The API takes no surplus where it knows the size.
  const size_t length = has_known_shape(operand)
                            ? std::min(output.capacity, size_in_bytes(operand, operand))
                            : output.capacity;
  if (length == 0) {
    NNAPI_CALL(library_, Execution_setOutput, handle_.get(), position, nullptr, &spare_[position],
               1);
  } else if (pool != nullptr) {
    NNAPI_CALL(library_, Execution_setOutputFromMemory, handle_.get(), position, nullptr,
               pool->memory(), pool->offset_of(output.data), length);
  } else {
    NNAPI_CALL(library_, Execution_setOutput, handle_.get(), position, nullptr, output.data,
               length);
  }
}

void Execution::make_reusable() {
  NNAPI_CALL(library_, Execution_setReusable, handle_.get(), true);
}

void Execution::compute() {
  conclude(NNAPI_TRY(library_, Execution_compute, handle_.get()),
           "ANeuralNetworksExecution_compute");
}

void Execution::compute_in_burst(ANeuralNetworksBurst* burst) {
  conclude(NNAPI_TRY(library_, Execution_burstCompute, handle_.get(), burst),
           "ANeuralNetworksExecution_burstCompute");
}

void Execution::start_and_wait() {
  ANeuralNetworksEvent* event = nullptr;
  if (library_.ANeuralNetworksExecution_startCompute != nullptr) {
    NNAPI_CALL(library_, Execution_startCompute, handle_.get(), &event);
  } else {
    NNAPI_CALL(library_, Execution_startComputeWithDependencies, handle_.get(), nullptr, 0, 0,
               &event);
  }
  const int code = NNAPI_TRY(library_, Event_wait, event);
  NNAPI_TRY(library_, Event_free, event);
  conclude(code, "ANeuralNetworksEvent_wait");
}

void Execution::conclude(int code, const char* function) {
  const bool complete = code != ANEURALNETWORKS_OUTPUT_INSUFFICIENT_SIZE;
  if (complete) check(code, function);
  bool all_fit = complete;
  for (size_t position = 0; position < request_.output_count; ++position) {
    const bool fits = read_shape(static_cast<int32_t>(position), complete);
    // The spare byte is room that the request did not give.
    if (!fits && request_.outputs[position].capacity == 0) all_fit = false;
  }
  if (!all_fit) throw Insufficient("an output buffer is too small");
}

// Returns whether the output fits its buffer. A dimension of 0 is empty if the execution is
// complete, and otherwise unknown.
bool Execution::read_shape(int32_t position, bool complete) {
  nnc_output& output = request_.outputs[position];
  const nnc_operand& operand = graph_.operands[graph_.outputs[position]];
  uint32_t rank = 0;
  check_shape_query(
      NNAPI_TRY(library_, Execution_getOutputOperandRank, handle_.get(), position, &rank),
      "ANeuralNetworksExecution_getOutputOperandRank");
  if (rank > NNC_MAX_OUTPUT_RANK) {
    throw std::runtime_error("output " + std::to_string(position) + " is said to have rank " +
                             std::to_string(rank));
  }
  output.rank = rank == 0 && type_of(operand).tensor ? NNC_UNKNOWN : static_cast<int32_t>(rank);
  std::array<uint32_t, NNC_MAX_OUTPUT_RANK> dimensions{};
  if (rank > 0) {
    check_shape_query(NNAPI_TRY(library_, Execution_getOutputOperandDimensions, handle_.get(),
                                position, dimensions.data()),
                      "ANeuralNetworksExecution_getOutputOperandDimensions");
  }
  for (uint32_t axis = 0; axis < rank; ++axis) {
    output.extents[axis] =
        dimensions[axis] == 0 && !complete ? NNC_UNKNOWN : int64_t{dimensions[axis]};
  }
  return size_in_bytes(operand, output) <= output.capacity;
}

}  // namespace nnconform::engines::android
