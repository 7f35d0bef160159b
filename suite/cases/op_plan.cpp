#include "suite/cases/op_plan.h"

namespace nnconform {

OpPlan::OpPlan(const OpTable& op, const SuiteOptions& suite_options)
    : table(op),
      options(suite_options),
      computed(plan_computed_cases(sampling_of(op), options)),
      usage(plan_usage_cases(sampling_of(op), options)),
      graphs(plan_graphs(op, options)) {
  for (const int version : versions_to_test(op, options)) {
    suites.push_back(std::make_shared<const OpSuite>(op, version));
  }
}

}  // namespace nnconform
