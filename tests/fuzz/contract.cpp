#include "tests/fuzz/contract.h"

#include <algorithm>

#include "kernels/executor.h"
#include "validator/validator.h"

namespace nnconform::contract {
namespace {

// With results this small, whatever takes much time or memory is a fault.
constexpr ExecutionOptions kOracle = {.loop_timeout = std::chrono::milliseconds(20),
                                      .max_elements = 1 << 13};

void check_named(const Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.rule.empty() || diagnostic.message.empty()) {
      throw Broken("a diagnostic lacks its rule or its message: " + to_string(diagnostic));
    }
  }
}

void check_output(const OpSet& set, OperandType type, const Shape& inferred, const Tensor& result,
                  size_t room) {
  if (result.absent) throw Broken("an output has no value");
  const std::string subject = "an output of shape " + to_string(result.shape);
  const bool wrong_rank =
      result.shape.empty() ? info(type).tensor && set.zero_is_unknown : !info(type).tensor;
  if (wrong_rank || std::ranges::any_of(result.shape, [](int64_t extent) { return extent < 0; })) {
    throw Broken(subject + " cannot have the type " + std::string(info(type).name));
  }
  if (!compatible(inferred, result.shape)) {
    throw Broken(subject + " was inferred to have " + to_string(*inferred));
  }
  if (is_text(type)) return;
  const auto size = static_cast<size_t>(byte_size(type, result.shape));
  if (result.data.size() != (size <= room ? 0 : size)) {
    throw Broken(subject + " holds " + std::to_string(result.data.size()) + " bytes");
  }
}

Execution run_checked(const Model& model, const Validation& validation,
                      std::span<const Tensor> inputs, const ExecutionOptions& options) {
  Execution execution = execute(model, inputs, options);
  check_named(execution.diagnostics);
  const Graph& graph = model.graphs.front();
  if (execution.outputs.size() != (execution.succeeded() ? graph.outputs.size() : 0)) {
    throw Broken(std::to_string(execution.outputs.size()) + " outputs came back");
  }
  for (size_t i = 0; i < execution.outputs.size(); ++i) {
    const int index = graph.outputs[i];
    check_output(*model.op_set, graph.operands[index].type, validation.shapes[index],
                 execution.outputs[i],
                 options.destinations.empty() ? 0 : options.destinations[i].size());
  }
  return execution;
}

}  // namespace

Outcome check(const Model& model, std::span<const Tensor> inputs) {
  Validation validation = validate(model);
  check_named(validation.diagnostics);
  if (!validation.valid()) return {Outcome::Kind::Invalid, std::move(validation.diagnostics)};

  Execution oracle = run_checked(model, validation, inputs, kOracle);

  // As a driver runs it. The buffers have no room to spare, so a sanitizer sees any overrun.
  std::vector<std::span<std::byte>> destinations;
  destinations.reserve(oracle.outputs.size());
  for (Tensor& output : oracle.outputs) destinations.emplace_back(output.data);
  ExecutionOptions fast = kOracle;
  fast.precision = Precision::Fast;
  fast.destinations = destinations;
  run_checked(model, validation, inputs, fast);

  return {oracle.succeeded() ? Outcome::Kind::Ran : Outcome::Kind::Refused,
          std::move(oracle.diagnostics)};
}

}  // namespace nnconform::contract
