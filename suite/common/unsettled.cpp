#include "suite/common/unsettled.h"

#include <fmt/core.h>

#include "suite/common/case_edit.h"

namespace nnconform {

const Unsettled* find_unsettled(const Frame& frame) {
  for (const Unsettled& unsettled : sampling_of(frame.table()).unsettled) {
    if (is_true(unsettled.when(frame))) return &unsettled;
  }
  return nullptr;
}

void mark_if_unsettled(Case& test) {
  const Scope scope = scope_of(test);
  for (const Operation& operation : test.graph().operations) {
    const Frame frame(scope, signature_of(test.model, test.graph(), operation));
    if (const Unsettled* unsettled = find_unsettled(frame)) {
      test.rule = unsettled->id;
      test.optional_rule = true;
    }
  }
}

std::string why_optional(const Case& test) {
  for (const Sampling* sampling : all_samplings()) {
    for (const Unsettled& unsettled : sampling->unsettled) {
      if (unsettled.id != test.rule) continue;
      return fmt::format("nobody specifies {}; --all-rules tests our reading", unsettled.says);
    }
  }
  return fmt::format("{} leaves this rule to the driver; --all-rules tests it",
                     test.model.op_set->title);
}

}  // namespace nnconform
