#include "harness/check/graph_cases.h"

#include <algorithm>

#include <fmt/format.h>

#include "harness/check/model_check.h"
#include "harness/runner/judge.h"
#include "suite/bounds/given_data.h"
#include "suite/bounds/precision.h"
#include "suite/bounds/spread.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/common/case_edit.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

NamedModel named_by_index(const Model& model) {
  NamedModel named{model};
  for (const Graph& graph : model.graphs) {
    named.typings.emplace_back(graph.operands.size(), Typing::Known);
    GraphNames& names = named.names.emplace_back();
    names.operations.resize(graph.operations.size());
    for (size_t index = 0; index < graph.operands.size(); ++index) {
      names.operands.push_back({fmt::format("operand {}", index)});
    }
  }
  return named;
}

// A check holds the driver to the oracle, so it says nothing of a case that expects something else.
bool expects_what_rounding_explains(Case test) {
  auto spread = Spread::of(test, Rounding::Usual);
  if (!spread) return false;
  spread->add_all_runs();
  spread->set_bounds(test);
  return are_within_share(test, spread->exact(), 1);
}

// Those of the nodes and of the whole. None if the oracle refuses the case's inputs.
std::vector<Result> results_of_check(const Case& test, std::vector<Shape> shapes,
                                     DriverClient& driver) {
  std::vector<Result> results;
  CheckPlan plan{.seconds = driver.settings().timeout_seconds,
                 .publish = [&](Result result) { results.push_back(std::move(result)); }};
  for (const int index : test.graph().inputs)
    plan.inputs.given[index] = test.bindings.at(index).tensor;
  CheckedModel model(named_by_index(test.model), std::move(shapes));
  try {
    check_model(model, driver, plan);
  } catch (const FormatError&) {
    results.clear();
  }
  return results;
}

}  // namespace

void reconsider_graph(const Case& test, Verdict& verdict, DriverClient& driver) {
  const auto is_absent = [&](int index) { return test.bindings.at(index).tensor.absent; };
  if (verdict.failure.kind != FailureKind::Values || is_one_operation(test) ||
      states_its_tolerance(test) || std::ranges::any_of(test.graph().inputs, is_absent)) {
    return;
  }
  Validation validation = validate(test.model);
  if (!validation.valid() || !expects_what_rounding_explains(test)) return;
  const std::vector<Result> results = results_of_check(test, std::move(validation.shapes), driver);
  const auto other = std::ranges::find_if(
      results, [](const Result& each) { return each.verdict.status != Status::Pass; });
  if (other != results.end() && is_failure(other->verdict.status)) {
    const std::string place = other->op.empty()
                                  ? "run as a model"
                                  : "judged alone, the writer of " + other->name + " is wrong";
    verdict.message += fmt::format("\n{}: {}", place, other->verdict.message);
  }
  if (other != results.end() || results.empty()) return;
  Case bounded = test;
  bound_outputs(bounded);
  const std::string flat = std::move(verdict.message);
  verdict = judge(bounded, driver);
  if (verdict.status != Status::Pass) return;
  verdict.message = fmt::format(
      "each operation is within its bound; {}'s flat tolerance alone would have failed {}",
      test.model.op_set->title, flat);
}

}  // namespace nnconform
