// Preparing an execution, and asking about its results.
#include <algorithm>

#include "drivers/neuralnetworks/execution_state.h"

namespace nnconform::nnapi {
namespace {

Settings& edit(ANeuralNetworksExecution* execution) {
  require_pointers(execution);
  return execution->state->edit();
}

void set_buffer(ANeuralNetworksExecution* execution, Port port,
                const ANeuralNetworksOperandType* type, void* buffer, size_t length) {
  require_array(buffer, length);
  edit(execution).arguments.set(port, type, {static_cast<std::byte*>(buffer), length});
}

// The shape is passed to `read` even if the buffer was too small, which is then the result.
template <class Read>
int read_output_shape(const char* function, const ANeuralNetworksExecution* execution,
                      int32_t index, uint32_t* answer, const Read& read) {
  bool sufficient = true;
  const int code = result_of(function, [&] {
    require_pointers(execution, answer);
    const Outcome outcome = execution->state->outcome();
    Port{Side::Output, index}.operand(execution->state->settings().arguments.compiled().model());
    read(outcome.outputs[index].shape);
    sufficient = outcome.outputs[index].sufficient;
  });
  return sufficient ? code : ANEURALNETWORKS_OUTPUT_INSUFFICIENT_SIZE;
}

Clock::duration duration_of(const Outcome& outcome, int32_t code) {
  switch (code) {
    case ANEURALNETWORKS_DURATION_ON_HARDWARE:
    case ANEURALNETWORKS_FENCED_DURATION_ON_HARDWARE: return outcome.in_kernels;
    case ANEURALNETWORKS_DURATION_IN_DRIVER: return outcome.waiting + outcome.running;
    default: return outcome.running;
  }
}

}  // namespace

extern "C" {

uint64_t ANeuralNetworks_getDefaultLoopTimeout() { return kDefaultLoopTimeout.count(); }

uint64_t ANeuralNetworks_getMaximumLoopTimeout() { return kLongestLoopTimeout.count(); }

int ANeuralNetworksExecution_create(ANeuralNetworksCompilation* compilation,
                                    ANeuralNetworksExecution** execution) {
  return result_of(__func__, [&] {
    clear_handle(execution);
    require_pointers(compilation);
    *execution = new ANeuralNetworksExecution{
        std::make_shared<ExecutionState>(finished_compilation(*compilation))};
  });
}

int ANeuralNetworksExecution_enableInputAndOutputPadding(ANeuralNetworksExecution* execution,
                                                         bool enable) {
  return result_of(__func__, [&] { edit(execution).arguments.allow_padding(enable); });
}

int ANeuralNetworksExecution_setInput(ANeuralNetworksExecution* execution, int32_t index,
                                      const ANeuralNetworksOperandType* type, const void* buffer,
                                      size_t length) {
  return result_of(__func__, [&] {
    // An input is only ever read.
    set_buffer(execution, {Side::Input, index}, type, const_cast<void*>(buffer), length);
  });
}

int ANeuralNetworksExecution_setOutput(ANeuralNetworksExecution* execution, int32_t index,
                                       const ANeuralNetworksOperandType* type, void* buffer,
                                       size_t length) {
  return result_of(__func__, [&] {
    set_buffer(execution, {Side::Output, index}, type, buffer, length);
  });
}

int ANeuralNetworksExecution_setInputFromMemory(ANeuralNetworksExecution* execution, int32_t index,
                                                const ANeuralNetworksOperandType* type,
                                                const ANeuralNetworksMemory* memory, size_t offset,
                                                size_t length) {
  return result_of(__func__, [&] {
    require_pointers(memory);
    edit(execution).arguments.set({Side::Input, index}, type, *memory, offset, length);
  });
}

int ANeuralNetworksExecution_setOutputFromMemory(ANeuralNetworksExecution* execution, int32_t index,
                                                 const ANeuralNetworksOperandType* type,
                                                 const ANeuralNetworksMemory* memory, size_t offset,
                                                 size_t length) {
  return result_of(__func__, [&] {
    require_pointers(memory);
    edit(execution).arguments.set({Side::Output, index}, type, *memory, offset, length);
  });
}

int ANeuralNetworksExecution_setLoopTimeout(ANeuralNetworksExecution* execution,
                                            uint64_t nanoseconds) {
  return result_of(__func__, [&] {
    edit(execution).loop_timeout = std::min(Nanoseconds(nanoseconds), kLongestLoopTimeout);
  });
}

int ANeuralNetworksExecution_setMeasureTiming(ANeuralNetworksExecution* execution, bool measure) {
  return result_of(__func__, [&] {
    Settings& settings = edit(execution);
    settings.arguments.compiled().require_one_device();
    settings.measured = measure;
  });
}

int ANeuralNetworksExecution_setReusable(ANeuralNetworksExecution* execution, bool reusable) {
  return result_of(__func__, [&] { edit(execution).reusable = reusable; });
}

int ANeuralNetworksExecution_setTimeout(ANeuralNetworksExecution* execution, uint64_t nanoseconds) {
  return result_of(__func__, [&] {
    Settings& settings = edit(execution);
    settings.arguments.compiled().require_one_device();
    settings.timeout = Nanoseconds(nanoseconds);
  });
}

int ANeuralNetworksExecution_getOutputOperandRank(ANeuralNetworksExecution* execution,
                                                  int32_t index, uint32_t* rank) {
  return read_output_shape(__func__, execution, index, rank,
                           [&](const Extents& shape) { *rank = shape.size(); });
}

int ANeuralNetworksExecution_getOutputOperandDimensions(ANeuralNetworksExecution* execution,
                                                        int32_t index, uint32_t* dimensions) {
  return read_output_shape(__func__, execution, index, dimensions, [&](const Extents& shape) {
    if (shape.empty()) throw bad_data("output {} is a scalar", index);
    std::copy(shape.begin(), shape.end(), dimensions);
  });
}

int ANeuralNetworksExecution_getDuration(const ANeuralNetworksExecution* execution, int32_t code,
                                         uint64_t* nanoseconds) {
  return result_of(__func__, [&] {
    require_pointers(execution, nanoseconds);
    *nanoseconds = UINT64_MAX;
    if (code < ANEURALNETWORKS_DURATION_ON_HARDWARE ||
        code > ANEURALNETWORKS_FENCED_DURATION_IN_DRIVER) {
      throw bad_data("there is no duration code {}", code);
    }
    const Outcome outcome = execution->state->outcome();
    if (execution->state->settings().measured && outcome.code == ANEURALNETWORKS_NO_ERROR) {
      *nanoseconds = Nanoseconds(duration_of(outcome, code)).count();
    }
  });
}

void ANeuralNetworksExecution_free(ANeuralNetworksExecution* execution) { delete execution; }

}  // extern "C"
}  // namespace nnconform::nnapi
