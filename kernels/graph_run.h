#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "kernels/call.h"
#include "kernels/executor.h"

namespace nnconform {

const Kernel& kernel_of(const OpTable& table);

// One execution of one graph.
class GraphRun {
 public:
  // Unwinds every graph and kernel under way. The diagnostics say why.
  struct Refused {};

  struct Loop {
    std::chrono::steady_clock::time_point deadline;
    int graph;
    const Operation* operation;
  };

  // What the graphs that called this one have under way.
  struct Callers {
    int64_t elements_held = 0;
    std::optional<Loop> loop;  // The outermost, whose deadline comes first.
  };

  GraphRun(const Model& model, int graph, const ExecutionOptions& options, Execution& execution,
           const Callers& callers);

  std::vector<Tensor> run(std::span<const Tensor> inputs,
                          std::span<const std::span<std::byte>> destinations = {});

  // The steps of a run, for a caller that runs only some of the operations.
  void note_uses(std::span<const std::span<std::byte>> destinations);
  void run(const Operation& operation);
  void free_dead_temporaries(const Operation& done);
  bool is_temporary(int index) const;
  const Scope& scope() const { return scope_; }

 private:
  struct Use {
    const Operation* last = nullptr;
    std::span<std::byte> destination;
    // Holds a temporary that a fast kernel has made or passed on. Its tensor then has no data.
    std::shared_ptr<const void> memory;
  };

  // Null if every operation has to run.
  const PackedWeights* take_folded_values();
  Tensor take_output(int index);
  void stop_on_error() const;
  void check_deadline(const Loop& loop);
  // Loops within a loop share its time, or nesting would multiply it.
  kernels::Subgraph open_graph(int graph, const Operation& caller);
  void stack(const Operation& caller, Tensor& rounds, const Tensor& value);
  void refuse_input(std::string message);
  // The caller's values are shared, not copied.
  void capture(const Scope& outer, std::span<const int> captured);
  void feed(std::span<const Tensor> inputs);
  [[noreturn]] void refuse_size(const Operation& operation, const std::string& cause);
  int64_t known_elements(int index) const;
  void check_sizes(const Operation& operation);
  void run_plain(const Kernel& kernel, const Frame& frame);
  bool run_fast(const Kernel& kernel, const Frame& frame);
  // Unlike a tensor's data, it is not zeroed, and it starts a cache line.
  std::span<std::byte> allocate(int index);
  // Makes an input's bytes those of a temporary too. What is no temporary outlives the run.
  void share(const Operation& operation, ByteSpan bytes, int output);
  // The part of its destination that a result will fill. Empty if it cannot go straight there.
  std::span<std::byte> place_to_write(int index) const;
  // No kernel has to cope with outputs that are all empty.
  static bool has_work(const Frame& frame);
  void publish(const Frame& frame);

  const Callers callers_;
  int64_t held_;  // Elements of live results, with those of the callers.
  std::optional<Loop> loop_;
  size_t captures_ = 0;
  Scope scope_;
  std::vector<Tensor> results_;
  std::vector<Use> uses_;
  const ExecutionOptions& options_;
  Execution& execution_;
  Diagnostics& diagnostics_;
};

}  // namespace nnconform
