#include "kernels/graph_run.h"

#include <algorithm>

#include "kernels/packed_weights.h"
#include "kernels/watch.h"
#include "validator/general_rules.h"
#include "validator/operation_rules.h"
#include "validator/place.h"

namespace nnconform {
namespace {

std::string misfit(const OpSet& set, const Operand& operand, const Tensor& tensor) {
  if (tensor.absent) return set.inputs_may_be_absent ? "" : "was fed no value";
  const auto negative = [](int64_t extent) { return extent < 0; };
  if (!compatible(operand.shape, tensor.shape) ||
      (set.zero_is_unknown && tensor.shape.empty() == info(operand.type).tensor) ||
      std::any_of(tensor.shape.begin(), tensor.shape.end(), negative)) {
    return fmt::format("was fed shape {}, which its declaration does not allow",
                       to_string(tensor.shape));
  }
  const int64_t wanted = byte_size(operand.type, tensor.shape);
  if (wanted == std::ssize(tensor.data)) return "";
  return fmt::format("was fed {} bytes, must be {} for shape {}", tensor.data.size(), wanted,
                     to_string(tensor.shape));
}

// The oracle runs no fast kernel.
bool runs_fast(const ExecutionOptions& options) {
  return options.precision == Precision::Fast && options.hooks == nullptr;
}

// The fast kernel of a heavy op reads and writes float32, or 8-bit codes. Any other looks at the
// types itself.
bool suits_fast_kernel(const Kernel& kernel, OperandType output, const ExecutionOptions& options) {
  if (!runs_fast(options)) return false;
  return kernel.in_float == nullptr || output == OperandType::TensorFloat32 ||
         (info(output).domain == Domain::Asymmetric && info(output).bytes == 1);
}

auto plain_kernel(const Kernel& kernel, const Frame& frame, Precision precision) {
  const std::vector<Operand>& operands = frame.scope().graph().operands;
  bool wide = false;
  bool has_double = false;
  frame.signature().for_each_operand([&](int slot, int index) {
    wide = wide || (frame.table().slots[slot].may_be_wide && needs_wide(operands[index].type));
    has_double = has_double || info(operands[index].type).element == Element::Float64;
  });
  if (wide) return kernel.in_wide;
  const bool in_float = precision == Precision::Fast && kernel.in_float != nullptr &&
                        is_float(operands[frame.signature().operation->outputs.front()].type) &&
                        !has_double;
  return in_float ? kernel.in_float : kernel.in_double;
}

}  // namespace

GraphRun::GraphRun(const Model& model, int graph, const ExecutionOptions& options,
                   Execution& execution, const Callers& callers)
    : callers_(callers),
      held_(callers.elements_held),
      scope_(model, graph),
      results_(scope_.facts.size()),
      uses_(scope_.facts.size()),
      options_(options),
      execution_(execution),
      diagnostics_(execution.diagnostics) {}

std::vector<Tensor> GraphRun::run(std::span<const Tensor> inputs,
                                  std::span<const std::span<std::byte>> destinations) {
  const Graph& graph = scope_.graph();
  feed(inputs);
  stop_on_error();
  note_uses(destinations);
  const PackedWeights* folded = take_folded_values();
  for (size_t i = 0; i < graph.operations.size(); ++i) {
    if (folded != nullptr && folded->is_folded(i)) continue;
    run(graph.operations[i]);
    free_dead_temporaries(graph.operations[i]);
  }
  std::vector<Tensor> outputs;
  outputs.reserve(graph.outputs.size());
  for (const int index : graph.outputs) outputs.push_back(take_output(index));
  return outputs;
}

bool GraphRun::is_temporary(int index) const {
  return scope_.graph().operands[index].lifetime == Lifetime::Temporary;
}

const PackedWeights* GraphRun::take_folded_values() {
  const PackedWeights* packed = options_.packed;
  if (packed == nullptr || scope_.graph_index != 0 || !runs_fast(options_)) return nullptr;
  for (const auto& [index, value] : packed->folded_values()) {
    scope_.feed(index, value);
    uses_[index].last = nullptr;
  }
  return packed;
}

void GraphRun::note_uses(std::span<const std::span<std::byte>> destinations) {
  const Graph& graph = scope_.graph();
  for (const Operation& operation : graph.operations) {
    for (const int index : operation.inputs) uses_[index].last = &operation;
    for (const int index : operation.outputs) uses_[index].last = &operation;
  }
  for (size_t i = 0; i < std::min(destinations.size(), graph.outputs.size()); ++i) {
    uses_[graph.outputs[i]].destination = destinations[i];
  }
}

void GraphRun::free_dead_temporaries(const Operation& done) {
  for (const std::vector<int>* indices : {&done.inputs, &done.outputs}) {
    for (const int index : *indices) {
      if (uses_[index].last == &done && is_temporary(index)) {
        uses_[index].last = nullptr;
        held_ -= element_count(results_[index].shape);
        results_[index].data = Bytes();
        uses_[index].memory = nullptr;
        scope_.facts[index].data.reset();
      }
    }
  }
}

Tensor GraphRun::take_output(int index) {
  Tensor& result = results_[index];
  const std::span<std::byte> destination = uses_[index].destination;
  if (result.data.size() <= destination.size()) {
    std::ranges::copy(result.data, destination.begin());
    result.data = Bytes();
  }
  return std::move(result);
}

void GraphRun::stop_on_error() const {
  if (has_error(diagnostics_)) throw Refused();
}

void GraphRun::check_deadline(const Loop& loop) {
  if (std::chrono::steady_clock::now() <= loop.deadline) return;
  refuse(diagnostics_, "execution.loop-timeout",
         fmt::format("{}: the loop ran for more than {} ms",
                     operation_place(scope_.model, loop.graph, *loop.operation),
                     options_.loop_timeout.count()));
  throw Refused();
}

kernels::Subgraph GraphRun::open_graph(int graph, const Operation& caller) {
  if (callers_.loop) check_deadline(*callers_.loop);
  loop_ = callers_.loop;
  const Loop own = {std::chrono::steady_clock::now() + options_.loop_timeout, scope_.graph_index,
                    &caller};
  const auto run = [this, graph, &caller](std::span<const Tensor> inputs) {
    GraphRun inner(scope_.model, graph, options_, execution_, {held_, loop_});
    inner.capture(scope_, caller.captured());
    return inner.run(inputs);
  };
  const auto check_loop_timeout = [this, own] {
    loop_ = loop_.value_or(own);
    check_deadline(*loop_);
  };
  kernels::Subgraph opened = {
      run, check_loop_timeout,
      [this, &caller](Tensor& rounds, const Tensor& value) { stack(caller, rounds, value); }};
  const Graph& inner = scope_.model.graphs[graph];
  for (const int index : inner.outputs)
    opened.declared_outputs.push_back(inner.operands[index].shape);
  return opened;
}

void GraphRun::stack(const Operation& caller, Tensor& rounds, const Tensor& value) {
  Extents shape = value.shape;
  shape.insert(shape.begin(), rounds.shape.front());
  if (rounds.shape.front() > 0 && shape != rounds.shape) {
    refuse(diagnostics_, "execution.stacked-shape",
           fmt::format("{}: round {} gave shape {}, and the earlier rounds came to {}",
                       operation_place(scope_.model, scope_.graph_index, caller), shape.front(),
                       to_string(value.shape), to_string(rounds.shape)));
    throw Refused();
  }
  ++shape.front();
  if (element_count(shape) > options_.max_elements) {
    refuse_size(
        caller,
        fmt::format("its rounds come to shape {}, and the reference computes at most {} elements",
                    to_string(shape), options_.max_elements));
  }
  rounds.shape = std::move(shape);
  rounds.data.insert(rounds.data.end(), value.data.begin(), value.data.end());
}

void GraphRun::refuse_input(std::string message) {
  refuse(diagnostics_, "execution.input", std::move(message));
}

void GraphRun::capture(const Scope& outer, std::span<const int> captured) {
  captures_ = captured.size();
  const auto inner = std::span(scope_.graph().inputs).last(captures_);
  for (size_t i = 0; i < captures_; ++i) scope_.facts[inner[i]] = outer.facts[captured[i]];
}

void GraphRun::feed(std::span<const Tensor> inputs) {
  const auto indices =
      std::span(scope_.graph().inputs).first(scope_.graph().inputs.size() - captures_);
  if (inputs.size() != indices.size()) {
    return refuse_input(
        fmt::format("{} inputs were fed, must be {}", inputs.size(), indices.size()));
  }
  for (size_t i = 0; i < inputs.size(); ++i) {
    const std::string cause =
        misfit(*scope_.model.op_set, scope_.graph().operands[indices[i]], inputs[i]);
    if (!cause.empty()) refuse_input(operand_place(scope_.graph_index, indices[i]) + ": " + cause);
    scope_.feed(indices[i], inputs[i]);
  }
}

void GraphRun::run(const Operation& operation) {
  const Frame frame(scope_, signature_of(scope_.model, scope_.graph(), operation));
  Diagnostics found;
  check_operation(frame, Stage::Run, scope_, found);
  // A warning counts once, however often a loop comes by it.
  for (Diagnostic& diagnostic : found) {
    if (diagnostic.severity == Severity::Error || !has_rule(diagnostics_, diagnostic.rule)) {
      diagnostics_.push_back(std::move(diagnostic));
    }
  }
  stop_on_error();
  check_sizes(operation);
  if (!has_work(frame)) {
    for (const int index : operation.outputs) results_[index].shape = *scope_.facts[index].shape;
    publish(frame);
  } else if (const Kernel& kernel = kernel_of(frame.table()); !run_fast(kernel, frame)) {
    run_plain(kernel, frame);
  }
  stop_on_error();
}

void GraphRun::refuse_size(const Operation& operation, const std::string& cause) {
  refuse(diagnostics_, "execution.size",
         operation_place(scope_.model, scope_.graph_index, operation) + ": " + cause);
  throw Refused();
}

int64_t GraphRun::known_elements(int index) const {
  const expr::Facts& facts = scope_.facts[index];
  return facts.shape && !is_false(facts.present) ? element_count(*facts.shape) : 0;
}

void GraphRun::check_sizes(const Operation& operation) {
  int64_t needed = held_;
  for (const int index : operation.outputs) {
    const int64_t elements = known_elements(index);
    if (elements > options_.max_elements) {
      refuse_size(operation,
                  fmt::format("operand {} has shape {}, and the reference computes at most {} "
                              "elements",
                              index, to_string(*scope_.facts[index].shape), options_.max_elements));
    }
    needed += elements;
  }
  // A kernel works on copies of its inputs.
  for (const int index : operation.inputs) needed += known_elements(index);
  if (const int64_t most = options_.max_elements * kMaxLargestResultsHeld; needed > most) {
    refuse_size(operation,
                fmt::format("needs {} elements in memory, and the reference holds at most {}",
                            needed, most));
  }
}

void GraphRun::run_plain(const Kernel& kernel, const Frame& frame) {
  const Operation& operation = *frame.signature().operation;
  KernelCall call(frame, results_, options_.hooks,
                  [&](int graph) { return open_graph(graph, operation); });
  {
    const Frame::Remembering remembering(frame);
    const auto run = plain_kernel(kernel, frame, options_.precision);
    if (kernel.is_checked) {
      call.fence_tensors();
      run_watched(call, [&] { run(call); });
    } else {
      run(call);
    }
    call.finish();
  }
  if (options_.hooks != nullptr) options_.hooks->finished(frame, results_);
  publish(frame);
}

bool GraphRun::run_fast(const Kernel& kernel, const Frame& frame) {
  const int index = frame.signature().operation->outputs.front();
  const OperandType type = scope_.graph().operands[index].type;
  if (kernel.try_fast == nullptr || !suits_fast_kernel(kernel, type, options_)) return false;
  std::span<std::byte> destination = is_temporary(index) ? allocate(index) : place_to_write(index);
  KernelCall call(frame, results_, destination, options_.packed);
  bool ran = false;
  const auto attempt = [&] {
    const Frame::Remembering remembering(frame);
    ran = kernel.try_fast(call);
  };
  kernel.is_checked ? run_watched(call, attempt) : attempt();
  if (!ran) {
    uses_[index].memory = nullptr;
    for (const int output : frame.signature().operation->outputs) results_[output] = {};
    return false;
  }
  call.finish();
  publish(frame);
  if (!destination.empty()) scope_.facts[index].data = destination;
  if (const ByteSpan same = call.same_as(); !same.empty() && is_temporary(index)) {
    share(*frame.signature().operation, same, index);
  } else {
    std::ranges::copy(same, destination.empty() ? results_[index].data.data() : destination.data());
  }
  ++execution_.fast_kernels_run;
  return true;
}

std::span<std::byte> GraphRun::allocate(int index) {
  constexpr size_t kCacheLine = 64;
  if (!fully_known(scope_.facts[index].shape)) return {};
  const size_t size = byte_size(scope_.graph().operands[index].type, *scope_.facts[index].shape);
  size_t room = size + kCacheLine;
  const std::shared_ptr<std::byte[]> memory(new std::byte[room]);
  uses_[index].memory = memory;
  void* start = memory.get();
  return {static_cast<std::byte*>(std::align(kCacheLine, size, start, room)), size};
}

void GraphRun::share(const Operation& operation, ByteSpan bytes, int output) {
  uses_[output].memory = nullptr;
  scope_.facts[output].data = bytes;
  for (const int index : operation.inputs) {
    const auto& data = scope_.facts[index].data;
    if (!is_temporary(index) || !data || data->data() != bytes.data()) continue;
    if (Bytes& own = results_[index].data; !own.empty()) {
      uses_[index].memory = std::make_shared<Bytes>(std::move(own));
    }
    uses_[output].memory = uses_[index].memory;
  }
}

std::span<std::byte> GraphRun::place_to_write(int index) const {
  const std::span<std::byte> destination = uses_[index].destination;
  if (destination.empty() || !fully_known(scope_.facts[index].shape)) return {};
  const OperandType type = scope_.graph().operands[index].type;
  const int64_t size = byte_size(type, *scope_.facts[index].shape);
  const bool aligned = reinterpret_cast<uintptr_t>(destination.data()) % info(type).bytes == 0;
  return destination.first(aligned && size <= std::ssize(destination) ? size : 0);
}

bool GraphRun::has_work(const Frame& frame) {
  bool work = false;
  frame.signature().for_each_operand([&](int slot, int index) {
    const Slot& spec = frame.table().slots[slot];
    work = work || (spec.output &&
                    (spec.sized_by_kernel || element_count(*frame.scope().facts[index].shape) > 0));
  });
  return work;
}

void GraphRun::publish(const Frame& frame) {
  for (const int slot : frame.signature().form->outputs) {
    const auto indices = frame.signature().operands(slot);
    for (int member = 0; member < std::ssize(indices); ++member) {
      const Tensor& result = results_[indices[member]];
      check_result_shape(frame, slot, member, result.shape, diagnostics_);
      scope_.feed(indices[member], result);
      held_ += element_count(result.shape);
    }
  }
}

}  // namespace nnconform
