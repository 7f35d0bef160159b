#include <algorithm>
#include <map>

#include "kernels/graph_run.h"
#include "kernels/packed_weights.h"

namespace nnconform {
namespace {

// Runs the operations that make temporaries of constants, and keeps what the others read.
void fold_constants(const Model& model, PackedWeights& packed) {
  const ExecutionOptions options = {Precision::Fast};
  Execution execution;
  GraphRun steps(model, 0, options, execution, {});
  const Scope& scope = steps.scope();
  const Graph& graph = scope.graph();
  const auto is_known = [&](int index) {
    return scope.facts[index].data || graph.operands[index].lifetime == Lifetime::Omitted;
  };
  steps.note_uses({});
  std::vector<bool> folded;
  std::map<int, Tensor> values;
  for (const Operation& operation : graph.operations) {
    folded.push_back(
        std::ranges::all_of(operation.inputs, is_known) &&
        std::ranges::all_of(operation.outputs, [&](int i) { return steps.is_temporary(i); }));
    if (folded.back()) steps.run(operation);
    for (const int index : operation.inputs) {
      if (folded.back() || !steps.is_temporary(index) || !is_known(index)) continue;
      const expr::Facts& facts = scope.facts[index];
      if (!values.contains(index))
        values[index] = {*facts.shape, {facts.data->begin(), facts.data->end()}};
    }
    steps.free_dead_temporaries(operation);
  }
  packed.set_folded(std::move(folded), std::move(values));
}

}  // namespace

std::shared_ptr<PackedWeights> pack_weights(const Model& model) {
  auto packed = std::make_shared<PackedWeights>(model);
  try {
    fold_constants(model, *packed);
  } catch (const GraphRun::Refused&) {  // NOLINT(bugprone-empty-catch)
    // Each execution will say why.
  }
  std::vector<Tensor> no_results;
  for (int graph = 0; graph < std::ssize(model.graphs); ++graph) {
    Scope scope(model, graph);
    for (const auto& [index, value] : packed->folded_values()) {
      if (graph == 0) scope.feed(index, value);
    }
    for (const Operation& operation : scope.graph().operations) {
      const Frame frame(scope, signature_of(model, scope.graph(), operation));
      const Kernel& kernel = kernel_of(frame.table());
      if (kernel.pack_weights == nullptr) continue;
      const Frame::Remembering remembering(frame);
      KernelCall call(frame, no_results, {}, packed.get());
      kernel.pack_weights(call);
    }
  }
  return packed;
}

}  // namespace nnconform
