#include "harness/quality/strength.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <set>

#include "formats/json/text_input.h"
#include "harness/runner/judge.h"
#include "suite/common/case_edit.h"
#include "suite/common/random.h"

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

Cases load(const Batch& batch) {
  Cases cases;
  try {
    for (Case& test : batch.load()) cases.push_back(std::make_shared<const Case>(std::move(test)));
  } catch (const FormatError& error) {
    throw std::runtime_error(batch.origin + ": " + error.what());
  }
  return cases;
}

Cases load_all(const Selection& selection) {
  Cases cases;
  const auto source = open_cases(selection);
  while (const auto batch = source->next())
    std::ranges::move(load(*batch), std::back_inserter(cases));
  return cases;
}

// The cases of one operation. Built-in ones are made only when a fault has survived all so far.
class Pool {
 public:
  explicit Pool(Cases from_files) : made_(std::move(from_files)) {}

  explicit Pool(const Selection& built_in) : source_(open_cases(built_in)) {
    while (auto batch = source_->next()) waiting_.push_back(std::move(*batch));
    // Neighbours are alike, so a fault that one survives would survive the next too.
    Random random(0, "strength");
    for (int64_t i = std::ssize(waiting_) - 1; i > 0; --i)
      std::swap(waiting_[i], waiting_[random.between(0, i)]);
  }

  // Null past the last.
  const Case* at(size_t position) {
    for (; position >= made_.size() && !waiting_.empty(); waiting_.pop_back())
      std::ranges::move(load(waiting_.back()), std::back_inserter(made_));
    return position < made_.size() ? made_[position].get() : nullptr;
  }

 private:
  std::unique_ptr<CaseSource> source_;
  std::vector<Batch> waiting_;
  Cases made_;
};

DriverSettings seeded(protocol::Options options) {
  return {.driver = "seeded", .options = std::move(options)};
}

std::vector<FaultOutcome> measure_op(const OpTable& table, Pool& pool) {
  DriverClient plain(seeded({}));
  plain.start_or_explain();
  std::set<const Case*> wrong;  // The plain reference does not pass these.
  const auto catches = [&](const Case& test, DriverClient& driver) {
    // An endless loop takes seconds, and no seeded fault changes how it ends.
    const bool may_loop = test.expect == Expectation::Error && test.model.graphs.size() > 1;
    if (may_loop || !uses_op(test.model, table.name) || wrong.contains(&test) ||
        !is_failure(judge(test, driver).status)) {
      return false;
    }
    if (judge(test, plain).status != Status::Pass) wrong.insert(&test);
    return !wrong.contains(&test);
  };
  std::vector<FaultOutcome> outcomes;
  for (Fault& fault : faults_of(table)) {
    DriverClient driver(seeded({{"fault", fault.id()}}));
    driver.start_or_explain();
    const Case* test = pool.at(0);
    for (size_t next = 1; test != nullptr && !catches(*test, driver); ++next) test = pool.at(next);
    outcomes.push_back({std::move(fault), test == nullptr ? "" : test->name});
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
    Pool pool = selection.paths.empty() ? Pool(own) : Pool(from_files);
    if (pool.at(0) != nullptr) any_case = true;
    by_op[i] = measure_op(*ops[i], pool);
  });
  if (!any_case) throw std::runtime_error("no case is selected");
  std::vector<FaultOutcome> all;
  for (auto& outcomes : by_op) std::move(outcomes.begin(), outcomes.end(), std::back_inserter(all));
  return all;
}

}  // namespace nnconform
