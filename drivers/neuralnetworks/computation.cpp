#include "drivers/neuralnetworks/computation.h"

#include <algorithm>

#include "drivers/neuralnetworks/failure.h"
#include "kernels/executor.h"

namespace nnconform::nnapi {
namespace {

Failure run_failure(const std::string& cause) { return {ANEURALNETWORKS_OP_FAILED, cause}; }

Tensor read_input(const Model& model, Port port, const Argument& input) {
  if (input.omitted() || !input.shape) return {.absent = true};
  if (!input.slab) {
    const ByteSpan bytes = input.bytes.first(byte_size(port.operand(model).type, *input.shape));
    return {*input.shape, Bytes(bytes.begin(), bytes.end())};
  }
  std::optional<Tensor> held = input.slab->load();
  if (!held) throw run_failure(port.name() + ": its memory is uninitialized");
  if (held->shape != *input.shape) {
    throw run_failure(fmt::format("{} is {}, but its memory holds {}", port.name(),
                                  to_string(*input.shape), to_string(held->shape)));
  }
  return std::move(*held);
}

OutputReport write_output(Port port, const Argument& output, Tensor result) {
  if (output.omitted()) throw run_failure(port.name() + " is left out, but is not optional");
  if (!compatible(output.shape, result.shape)) {
    throw run_failure(fmt::format("{} was set as {}, but the result is {}", port.name(),
                                  shape_text(output.shape), to_string(result.shape)));
  }
  OutputReport report{result.shape, output.slab || result.data.size() <= output.bytes.size()};
  if (output.slab) {
    output.slab->store(std::move(result));
  } else if (report.sufficient) {
    std::copy(result.data.begin(), result.data.end(), output.bytes.begin());
  }
  return report;
}

// Only a loop can be interrupted, so the deadline is checked before the start and in loops.
std::vector<Tensor> run_kernels(const Model& model, std::span<const Tensor> inputs,
                                const Limits& limits) {
  const Clock::time_point now = Clock::now();
  if (now >= limits.deadline) {
    throw Failure(ANEURALNETWORKS_MISSED_DEADLINE_TRANSIENT, "the timeout passed before the start");
  }
  const auto loop_timeout = std::chrono::ceil<std::chrono::milliseconds>(
      std::min<Clock::duration>(limits.loop_timeout, limits.deadline - now));
  nnconform::Execution execution =
      execute(model, inputs, {.precision = Precision::Fast, .loop_timeout = loop_timeout});
  if (execution.succeeded()) return std::move(execution.outputs);
  const bool late = has_rule(execution.diagnostics, "execution.loop-timeout");
  throw Failure(late ? ANEURALNETWORKS_MISSED_DEADLINE_TRANSIENT : ANEURALNETWORKS_OP_FAILED,
                to_string(execution.diagnostics));
}

void compute_into(Outcome& outcome, const Arguments& arguments, const Limits& limits) {
  const Model& model = arguments.compiled().model();
  if (const Diagnostics& found = arguments.compiled().source->unrunnable; has_error(found)) {
    throw run_failure(to_string(found));
  }
  std::vector<Tensor> inputs;
  inputs.reserve(arguments.inputs().size());
  for (const auto& [position, input] : arguments.inputs()) {
    inputs.push_back(read_input(model, {Side::Input, position}, input));
  }
  const Clock::time_point start = Clock::now();
  std::vector<Tensor> results = run_kernels(model, inputs, limits);
  outcome.in_kernels = Clock::now() - start;

  std::vector<OutputReport> reports;
  reports.reserve(results.size());
  for (const auto& [position, output] : arguments.outputs()) {
    reports.push_back(write_output({Side::Output, position}, output, std::move(results[position])));
  }
  outcome.outputs = std::move(reports);
  for (size_t position = 0; position < outcome.outputs.size(); ++position) {
    if (outcome.outputs[position].sufficient) continue;
    throw Failure(ANEURALNETWORKS_OUTPUT_INSUFFICIENT_SIZE,
                  fmt::format("output {}: the buffer is too small for the shape {}", position,
                              to_string(outcome.outputs[position].shape)));
  }
}

}  // namespace

void Limits::end_within(Nanoseconds timeout) {
  const Clock::time_point now = Clock::now();
  if (timeout.count() == 0 || deadline <= now || timeout >= Nanoseconds(deadline - now)) return;
  deadline = now + Clock::duration(timeout);
}

Outcome compute(const char* function, const Arguments& arguments, const Limits& limits) noexcept {
  Outcome outcome;
  const Clock::time_point start = Clock::now();
  outcome.code = result_of(function, [&] { compute_into(outcome, arguments, limits); });
  outcome.running = Clock::now() - start;
  if (outcome.code != ANEURALNETWORKS_NO_ERROR) spoil_outputs(arguments);
  return outcome;
}

void spoil_outputs(const Arguments& arguments) {
  for (const auto& [position, output] : arguments.outputs()) {
    if (output.slab) output.slab->store(std::nullopt);
  }
}

}  // namespace nnconform::nnapi
