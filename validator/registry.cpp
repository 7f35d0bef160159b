#include "validator/registry.h"

#include <algorithm>

namespace nnconform {

const OpTable* find_op(std::string_view name) {
  const auto ops = all_ops();
  const auto found =
      std::lower_bound(ops.begin(), ops.end(), name,
                       [](const OpTable* op, std::string_view key) { return op->name < key; });
  return found != ops.end() && (*found)->name == name ? *found : nullptr;
}

const Operation* first_unknown_operation(const Model& model) {
  for (const Graph& graph : model.graphs) {
    for (const Operation& operation : graph.operations) {
      if (find_op(operation.op) == nullptr) return &operation;
    }
  }
  return nullptr;
}

}  // namespace nnconform
