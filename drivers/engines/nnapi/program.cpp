#include "drivers/engines/nnapi/program.h"

#include <algorithm>
#include <deque>
#include <future>

#include "drivers/engines/nnapi/empty_inputs.h"
#include "drivers/engines/nnapi/operand_type.h"

namespace nnconform::engines::android {
namespace {

constexpr int kThreads = 4;
constexpr int kUnknownOutputLevel = 3;

// A lax library may have accepted a model with an index that is out of range.
bool exists(const nnc_graph& graph, int32_t index) {
  return index >= 0 && static_cast<size_t>(index) < graph.operand_count;
}

bool has_known_shapes(const nnc_graph& graph, const int32_t* indices, size_t count) {
  return std::ranges::all_of(std::span(indices, count), [&](int32_t index) {
    return !exists(graph, index) || has_known_shape(graph.operands[index]);
  });
}

void require_executable(const Device& device, Mode mode, const nnc_graph& main) {
  if (has_known_shapes(main, main.outputs, main.output_count)) return;
  if (device.feature_level < kUnknownOutputLevel) {
    throw Unsupported("an output of unknown shape needs feature level 3");
  }
  if (mode == Mode::Async && device.library.ANeuralNetworksExecution_startCompute == nullptr) {
    throw Unsupported("a support library starts only executions whose output shapes are known");
  }
}

// Android's runtime keeps such an operation for itself, even if it says that the device supports
// it.
void require_sized_control_flow(const nnc_model& model) {
  for (const nnc_graph& graph : std::span(model.graphs, model.graph_count)) {
    const auto is_sized = [&](const auto& part) {
      return has_known_shapes(graph, part.inputs, part.input_count) &&
             has_known_shapes(graph, part.outputs, part.output_count);
    };
    const auto is_graph = [&](int32_t index) {
      return exists(graph, index) && graph.operands[index].lifetime == NNC_LIFETIME_SUBGRAPH;
    };
    const auto reaches_a_device = [&](const nnc_operation& operation) {
      return std::ranges::none_of(std::span(operation.inputs, operation.input_count), is_graph) ||
             is_sized(operation);
    };
    const bool referenced = &graph != model.graphs;
    if ((referenced && !is_sized(graph)) ||
        !std::ranges::all_of(std::span(graph.operations, graph.operation_count),
                             reaches_a_device)) {
      throw Unsupported("NNAPI gives no device control flow with an operand of unknown size");
    }
  }
}

}  // namespace

Program::Job::Job(const Program& program, const nnc_request& request)
    : staged(program.device_.library, request, program.mode_ == Mode::Memory),
      execution(program.bind(staged.request(),
                             staged.pool().memory() != nullptr ? &staged.pool() : nullptr)) {}

void Program::Job::compute() {
  try {
    execution.compute();
    sufficient = true;
  } catch (const Insufficient&) {
    sufficient = false;
  }
}

void Program::Job::deliver(const nnc_request& request) const {
  staged.store(request);
  if (!sufficient) throw Insufficient("an output buffer is too small");
}

Program::Program(const Device& device, Mode mode, const nnc_model& model)
    : device_(device),
      mode_(mode),
      source_(model),
      model_(device.library, model, mode == Mode::Memory) {
  require_sized_control_flow(model);
  require_support(device, model_, *model.graphs);
  require_executable(device, mode, *model.graphs);
  compilation_ = mode == Mode::Cache ? compile_from_cache(device, model_) : compile(device, model_);
  if (mode == Mode::Burst) burst_ = NNAPI_CREATE(device.library, Burst, create, compilation_.get());
}

void Program::execute(const nnc_request& request) {
  if (!has_empty_input(request)) return execute_in_mode(request);
  const WithoutEmptyInputs rewritten(source_, request);
  Program(device_, mode_, rewritten.model()).execute_in_mode(rewritten.request());
}

Execution Program::bind(const nnc_request& request, const Pool* pool) const {
  return {device_.library, compilation_.get(), *source_.graphs, request, pool};
}

void Program::execute_in_mode(const nnc_request& request) {
  switch (mode_) {
    case Mode::Sync:
    case Mode::Cache: return bind(request).compute();
    case Mode::Async: return bind(request).start_and_wait();
    case Mode::Burst: return execute_in_burst(request);
    case Mode::Reusable: return execute_again(request);
    case Mode::Memory: return execute_in_memory(request);
    case Mode::Threads: return execute_in_threads(request);
  }
}

// A burst takes one execution at a time.
void Program::execute_in_burst(const nnc_request& request) {
  const std::scoped_lock lock(mutex_);
  bind(request).compute_in_burst(burst_.get());
}

void Program::execute_in_memory(const nnc_request& request) const {
  Job job(*this, request);
  job.compute();
  job.deliver(request);
}

// What is delivered is never the first computation of an execution.
void Program::execute_again(const nnc_request& request) {
  std::unique_ptr<Job> job;
  {
    const std::scoped_lock lock(mutex_);
    job = std::move(reusable_);
  }
  if (!job || !job->staged.suits(request)) {
    job = std::make_unique<Job>(*this, request);
    job->execution.make_reusable();
    job->compute();
  }
  job->staged.load(request);
  job->compute();
  job->deliver(request);
  const std::scoped_lock lock(mutex_);
  reusable_ = std::move(job);
}

// Right answers need not be equal to the bit, and only one can be judged. That is the one which
// the fewest threads gave.
void Program::execute_in_threads(const nnc_request& request) const {
  std::deque<Job> jobs;
  for (int thread = 0; thread < kThreads; ++thread) jobs.emplace_back(*this, request);
  std::vector<std::future<void>> running;
  running.reserve(jobs.size());
  // Declared later, so that it lets the threads go if starting one of them throws.
  std::promise<void> start;
  const std::shared_future<void> started = start.get_future();
  for (Job& job : jobs) {
    running.push_back(std::async(std::launch::async, [&job, started] {
      started.wait();
      job.compute();
    }));
  }
  start.set_value();
  for (std::future<void>& thread : running) thread.get();

  for (const Job& job : jobs) job.staged.store(request);
  const auto agreement = [&](const Job& job) {
    return std::ranges::count_if(jobs, [&](const Job& other) {
      return job.sufficient == other.sufficient && job.staged.has_same_outputs(other.staged);
    });
  };
  std::ranges::min_element(jobs, {}, agreement)->deliver(request);
}

}  // namespace nnconform::engines::android
