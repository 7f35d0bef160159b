#include "harness/quality/strength.h"

#include <fnmatch.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <utility>

#include "formats/json/text_input.h"
#include "harness/runner/judge.h"
#include "suite/common/case_edit.h"
#include "suite/common/parallel.h"
#include "suite/common/random.h"

namespace nnconform {
namespace {

using Cases = std::vector<std::shared_ptr<const Case>>;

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

bool is_large(const Case& test) {
  constexpr size_t kManyBytes = 1 << 15;
  size_t bytes = 0;
  for (const auto& [index, binding] : test.bindings) bytes += binding.tensor.data.size();
  for (const Operand& operand : test.graph().operands) bytes += operand.data.size();
  return bytes > kManyBytes;
}

// The cases of one operation. Built-in ones are made only when a fault has survived all so far,
// and the large ones among them come last.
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
    for (; position >= made_.size() && !waiting_.empty(); waiting_.pop_back()) {
      for (auto& test : load(waiting_.back()))
        (is_large(*test) ? large_ : made_).push_back(std::move(test));
    }
    if (position < made_.size()) return made_[position].get();
    position -= made_.size();
    return position < large_.size() ? large_[position].get() : nullptr;
  }

  // Frees the cases of a single operation that have been made so far.
  void keep_only_graphs() {
    for (Cases* cases : {&made_, &large_})
      std::erase_if(*cases, [](const auto& test) { return !is_graph(*test); });
  }

  Cases all_graphs() {
    at(SIZE_MAX);
    keep_only_graphs();
    std::ranges::move(std::exchange(large_, {}), std::back_inserter(made_));
    return std::move(made_);
  }

 private:
  std::unique_ptr<CaseSource> source_;
  std::vector<Batch> waiting_;
  Cases made_;
  Cases large_;
};

DriverSettings seeded(protocol::Options options) {
  return {.driver = "seeded", .options = std::move(options)};
}

// Tries the faults of one operation.
class Hunt {
 public:
  explicit Hunt(const OpTable& table) : table_(table), plain_(seeded({})) {}

  // The name of the first case that catches the fault. Empty if none does.
  std::string first_to_catch(const Fault& fault, Pool& pool) {
    DriverClient driver(seeded({{"fault", fault.id()}}));
    bool started = false;
    for (size_t next = 0; pool.at(next) != nullptr; ++next) {
      const Case* test = pool.at(next);
      if (!may_catch(*test, fault)) continue;
      if (!std::exchange(started, true)) driver.start_or_explain();
      // No fault ends its process on purpose, so a crash would be a mistake in the seeding.
      if (judge(*test, driver).status == Status::Fail && reference_passes(*test)) return test->name;
    }
    return "";
  }

 private:
  bool may_catch(const Case& test, const Fault& fault) const {
    // An endless loop takes seconds, and no seeded fault changes how it ends.
    const bool may_loop = test.expect == Expectation::Error && test.model.graphs.size() > 1;
    return !may_loop && uses_op(test.model, table_.name) &&
           (!fault.may_show || fault.may_show(test));
  }

  bool reference_passes(const Case& test) {
    if (passes_.empty()) plain_.start_or_explain();
    const auto [known, is_new] = passes_.try_emplace(&test);
    if (is_new) known->second = judge(test, plain_).status == Status::Pass;
    return known->second;
  }

  const OpTable& table_;
  DriverClient plain_;
  std::map<const Case*, bool> passes_;
};

std::vector<FaultOutcome> selected_faults(const OpTable& table,
                                          std::span<const std::string> globs) {
  std::vector<FaultOutcome> outcomes;
  for (Fault& fault : faults_of(table)) {
    if (is_selected_fault(fault, globs)) outcomes.push_back({std::move(fault)});
  }
  return outcomes;
}

bool needs_other_graphs(const FaultOutcome& outcome) {
  return outcome.fault.spans_ops && outcome.caught_by.empty();
}

struct Subject {
  const OpTable* table;
  std::vector<FaultOutcome> outcomes;
  std::optional<Pool> pool;
};

// The built-in suite files a graph under one of its operations, which need not be the fault's.
void try_all_graphs(std::vector<Subject>& subjects, int jobs) {
  std::vector<Cases> by_op(subjects.size());
  in_parallel(subjects.size(), jobs, [&](size_t i) { by_op[i] = subjects[i].pool->all_graphs(); });
  Cases graphs;
  for (Cases& cases : by_op) std::ranges::move(cases, std::back_inserter(graphs));
  in_parallel(subjects.size(), jobs, [&](size_t i) {
    Pool pool(graphs);
    Hunt hunt(*subjects[i].table);
    for (FaultOutcome& outcome : subjects[i].outcomes) {
      if (needs_other_graphs(outcome)) outcome.caught_by = hunt.first_to_catch(outcome.fault, pool);
    }
  });
}

}  // namespace

bool is_selected_fault(const Fault& fault, std::span<const std::string> globs) {
  return globs.empty() || std::ranges::any_of(globs, [&](const std::string& glob) {
           return fnmatch(glob.c_str(), fault.name.c_str(), 0) == 0 ||
                  fnmatch(glob.c_str(), fault.id().c_str(), 0) == 0;
         });
}

std::vector<FaultOutcome> measure_strength(const Selection& selection,
                                           std::span<const std::string> globs, int jobs) {
  std::vector<Subject> subjects;
  for (const OpTable* table : selected_ops(selection))
    subjects.push_back({table, selected_faults(*table, globs)});
  if (std::ranges::all_of(subjects, [](const Subject& each) { return each.outcomes.empty(); }))
    throw std::runtime_error("no fault is selected; `nnconform list --faults` names them");
  const bool built_in = selection.paths.empty();
  const Cases from_files = built_in ? Cases() : load_all(selection);
  std::atomic<bool> any_case = false;
  const auto open_pool = [&](Subject& subject) {
    if (subject.pool) return;
    Selection own = selection;
    own.ops = {canonical_name(subject.table->name)};
    subject.pool.emplace(built_in ? Pool(own) : Pool(from_files));
    if (subject.pool->at(0) != nullptr) any_case = true;
  };
  std::atomic<bool> graphs_wanted = false;
  in_parallel(subjects.size(), jobs, [&](size_t i) {
    Subject& subject = subjects[i];
    if (subject.outcomes.empty()) return;
    open_pool(subject);
    Hunt hunt(*subject.table);
    for (FaultOutcome& outcome : subject.outcomes) {
      outcome.caught_by = hunt.first_to_catch(outcome.fault, *subject.pool);
      if (needs_other_graphs(outcome)) graphs_wanted = true;
    }
    subject.pool->keep_only_graphs();
  });
  if (built_in && graphs_wanted) {
    in_parallel(subjects.size(), jobs, [&](size_t i) { open_pool(subjects[i]); });
    try_all_graphs(subjects, jobs);
  }
  if (!any_case) throw std::runtime_error("no case is selected");
  std::vector<FaultOutcome> all;
  for (Subject& subject : subjects) std::ranges::move(subject.outcomes, std::back_inserter(all));
  return all;
}

}  // namespace nnconform
