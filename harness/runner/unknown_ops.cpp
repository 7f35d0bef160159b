#include "harness/runner/unknown_ops.h"

#include <fmt/core.h>

#include "harness/runner/negative_request.h"
#include "validator/registry.h"

namespace nnconform {

void UnknownOps::note(const Case& test, size_t batch, const Verdict& verdict) {
  const bool skipped = verdict.status == Status::Unsupported;
  const bool accepted =
      !skipped && !expects_refusal(test) && verdict.failure.kind != FailureKind::Refused;
  for (const Graph& graph : test.model.graphs) {
    for (const Operation& operation : graph.operations) {
      if (find_op(test.model, operation) != nullptr) continue;
      Use& use = uses_[operation.op];
      use.accepted = use.accepted || accepted;
      if (skipped) use.skipped.emplace(batch, test.origin);
    }
  }
}

std::vector<UnknownOps::Complaint> UnknownOps::complaints() const {
  std::vector<Complaint> complaints;
  for (const auto& [op, use] : uses_) {
    if (use.accepted || use.skipped.empty()) continue;
    complaints.push_back(
        {use.skipped.begin()->second,
         fmt::format("the operation '{}' has no spec, and the driver ran no case that uses it; "
                     "take a name from `nnconform list --ops`, or load its pack with --ops",
                     op)});
  }
  return complaints;
}

}  // namespace nnconform
