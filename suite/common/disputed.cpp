#include "suite/common/disputed.h"

#include "validator/frame.h"
#include "validator/registry.h"

namespace nnconform {

const Dispute* find_disputed(const Model& model) {
  for (int graph = 0; graph < std::ssize(model.graphs); ++graph) {
    const Scope scope(model, graph);
    for (const Operation& operation : scope.graph().operations) {
      const OpTable* table = find_op(model, operation);
      if (table == nullptr) continue;
      const Frame frame(scope, signature_of(model, scope.graph(), operation));
      for (const Dispute& condition : sampling_of(*table).disputed) {
        if (is_true(condition.when(frame))) return &condition;
      }
    }
  }
  return nullptr;
}

}  // namespace nnconform
