#include "harness/quality/strength.h"

#include <algorithm>
#include <atomic>
#include <future>

#include "formats/json/text_input.h"
#include "harness/runner/judge.h"
#include "suite/common/case_edit.h"

namespace nnconform {
namespace {

using Cases = std::vector<std::shared_ptr<const Case>>;

template <class Work>
void in_parallel(size_t count, int jobs, Work work) {
  std::atomic<size_t> next = 0;
  std::vector<std::future<void>> workers;
  workers.reserve(jobs);
  for (int job = 0; job < jobs; ++job) {
    workers.push_back(std::async(std::launch::async, [&] {
      for (size_t i = next++; i < count; i = next++) work(i);
    }));
  }
  for (std::future<void>& worker : workers) worker.get();
}

Cases load_all(const Selection& selection) {
  Cases cases;
  const auto source = open_cases(selection);
  while (const auto batch = source->next()) {
    try {
      for (Case& test : batch->load())
        cases.push_back(std::make_shared<const Case>(std::move(test)));
    } catch (const FormatError& error) {
      throw std::runtime_error(batch->origin + ": " + error.what());
    }
  }
  return cases;
}

DriverSettings seeded(protocol::Options options) {
  return {.driver = "seeded", .options = std::move(options)};
}

std::vector<FaultOutcome> measure_op(const OpTable& table, Cases cases) {
  DriverClient plain(seeded({}));
  plain.start_or_explain();
  // An endless loop takes seconds, and no seeded fault changes how it ends.
  std::erase_if(cases, [&](const auto& test) {
    const bool may_loop = test->expect == Expectation::Error && test->model.graphs.size() > 1;
    return !uses_op(test->model, table.name) || may_loop ||
           judge(*test, plain).status != Status::Pass;
  });
  std::vector<FaultOutcome> outcomes;
  for (Fault& fault : faults_of(table)) {
    DriverClient driver(seeded({{"fault", fault.id()}}));
    driver.start_or_explain();
    const auto catcher = std::find_if(cases.begin(), cases.end(), [&](const auto& test) {
      return is_failure(judge(*test, driver).status);
    });
    outcomes.push_back({std::move(fault), catcher == cases.end() ? "" : (*catcher)->name});
  }
  return outcomes;
}

}  // namespace

std::vector<FaultOutcome> measure_strength(const Selection& selection, int jobs) {
  const std::vector<const OpTable*> ops = selected_ops(selection);
  const Cases from_files = selection.paths.empty() ? Cases() : load_all(selection);
  std::atomic<bool> any_case = !from_files.empty();
  std::vector<std::vector<FaultOutcome>> by_op(ops.size());
  in_parallel(ops.size(), jobs, [&](size_t i) {
    Selection own = selection;
    own.ops = {canonical_name(ops[i]->name)};
    Cases cases = selection.paths.empty() ? load_all(own) : from_files;
    if (!cases.empty()) any_case = true;
    by_op[i] = measure_op(*ops[i], std::move(cases));
  });
  if (!any_case) throw std::runtime_error("no case is selected");
  std::vector<FaultOutcome> all;
  for (auto& outcomes : by_op) std::move(outcomes.begin(), outcomes.end(), std::back_inserter(all));
  return all;
}

}  // namespace nnconform
