#include "harness/runner/case_facts.h"

#include <algorithm>

#include <fmt/core.h>

#include "harness/compare/detail.h"
#include "suite/cases/nnapi_levels.h"
#include "suite/common/case_edit.h"
#include "suite/common/sampling.h"
#include "suite/sample/recipe.h"
#include "validator/registry.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

std::string shape_options(const Case& test, const Operation& operation,
                          const Validation& validation) {
  size_t rank = 0;
  bool empty = false;
  for (const std::vector<int>* indices : {&operation.inputs, &operation.outputs}) {
    for (const int index : *indices) {
      const Shape shape =
          test.bindings.contains(index) ? actual_shape(test, index) : validation.shapes[index];
      if (!shape) continue;
      rank = std::max(rank, shape->size());
      empty = empty || std::find(shape->begin(), shape->end(), 0) != shape->end();
    }
  }
  return fmt::format("{}={} {}={:d}", kRankOption, rank, kEmptyOption, empty);
}

const Operation* subject_in(const Case& test) {
  const auto& operations = test.graph().operations;
  const std::string op = subject_of(test);
  const auto subject = std::find_if(operations.rbegin(), operations.rend(),
                                    [&](const Operation& each) { return each.op == op; });
  return subject == operations.rend() ? nullptr : &*subject;
}

std::string version_option(const Model& model, const Operation& operation) {
  const OpTable* table = find_op(model, operation);
  const int version = table == nullptr ? 0 : table->version_at(operation.version).value_or(0);
  return version == 0 ? "" : fmt::format("{}={}", kVersionOption, version);
}

std::string options_of(const Case& test, const Validation& validation) {
  const Operation* subject = subject_in(test);
  if (subject == nullptr) return "";
  if (!validation.valid() || test.expect != Expectation::Pass)
    return version_option(test.model, *subject);
  const Scope scope = scope_of(test);
  const Frame frame(scope, signature_of(test.model, test.graph(), *subject));
  const Sampling& sampling = sampling_of(frame.table());
  std::string options = shape_options(test, *subject, validation);
  for (const auto& [name, value] : sampling.features) {
    const expr::Numbers found = value(frame);
    if (!found || found->size() != 1) continue;
    options += ' ';
    options += describe_choice(sampling, name, static_cast<int64_t>(found->front()));
  }
  return options;
}

}  // namespace

CaseFacts facts_of(const Case& test) {
  const Validation validation = validate(test.model);
  return {main_type_of(test), requiring_level(test, validation), options_of(test, validation)};
}

}  // namespace nnconform
