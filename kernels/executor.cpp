#include "kernels/executor.h"

#include <unordered_map>

#include "kernels/graph_run.h"

namespace nnconform {
namespace {

using KernelsByOp = std::unordered_map<const OpTable*, const Kernel*>;

KernelsByOp by_op(std::span<const Kernel* const> kernels) {
  KernelsByOp map;
  for (const Kernel* kernel : kernels) map.emplace(kernel->table, kernel);
  return map;
}

KernelsByOp& registered_kernels() {
  static KernelsByOp kernels = by_op(built_in_kernels());
  return kernels;
}

}  // namespace

const Kernel& kernel_of(const OpTable& table) { return *registered_kernels().at(&table); }

void add_kernels(std::span<const Kernel* const> kernels) {
  registered_kernels().merge(by_op(kernels));
}

Execution execute(const Model& model, std::span<const Tensor> inputs,
                  const ExecutionOptions& options) {
  Execution execution;
  try {
    execution.outputs =
        GraphRun(model, 0, options, execution, {}).run(inputs, options.destinations);
  } catch (const GraphRun::Refused&) {
    execution.outputs.clear();
  }
  return execution;
}

}  // namespace nnconform
