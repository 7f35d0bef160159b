#include "harness/gtest/case_tests.h"

#include <algorithm>
#include <atomic>
#include <charconv>

#include "formats/json/text_input.h"
#include "model/format_error.h"
#include "suite/cases/case_source.h"
#include "suite/common/examples.h"
#include "suite/common/parallel.h"

namespace nnconform {
namespace {

// Large cases beyond this many bytes in all are made a second time when their tests run.
constexpr size_t kBytesKept = size_t{256} << 20;
constexpr size_t kSmallCase = size_t{16} << 10;

bool is_worth_keeping(const Case& test) {
  static std::atomic<size_t> large_bytes = 0;
  size_t bytes = 0;
  for (const Operand& operand : test.graph().operands) bytes += operand.data.size();
  for (const auto& [index, binding] : test.bindings) {
    bytes += binding.tensor.data.size() + binding.bound.size() * sizeof(double);
  }
  return bytes <= kSmallCase || (large_bytes += bytes) <= kBytesKept;
}

// Loading changes what a batch has captured, so each load takes a copy.
std::vector<Case> load_afresh(const Batch& batch) { return Batch(batch).load(); }

Case load_again(const Batch& batch, const std::string& name) {
  for (Case& test : load_afresh(batch)) {
    if (test.name == name) return std::move(test);
  }
  throw FormatError("could not make " + name + " a second time");
}

CaseTest test_at(const std::string& origin, std::string name, std::function<Case()> make) {
  const size_t colon = origin.rfind(':');
  int line = -1;
  if (colon != std::string::npos)
    std::from_chars(origin.data() + colon + 1, origin.data() + origin.size(), line);
  return {std::move(name), origin.substr(0, colon), line, std::move(make)};
}

std::vector<CaseTest> tests_in_batch(const OpTable& table,
                                     const std::shared_ptr<CaseSource>& source, const Batch& batch,
                                     const std::function<bool(const Case&)>& is_wanted) {
  std::vector<CaseTest> tests;
  try {
    for (Case& test : load_afresh(batch)) {
      if (!is_wanted(test)) continue;
      CaseTest& added = tests.emplace_back(test_at(batch.origin, test_name(table, test.name), {}));
      if (is_worth_keeping(test)) {
        added.make = [kept = std::move(test)] { return kept; };
      } else {
        // The batch refers to its source.
        added.make = [source, batch, name = test.name] { return load_again(batch, name); };
      }
    }
  } catch (const FormatError& error) {
    const std::string name = batch.name.empty() ? "unmade" : test_name(table, batch.name);
    tests.push_back(test_at(batch.origin, name, [error]() -> Case { throw error; }));
  }
  return tests;
}

}  // namespace

std::string suite_name(const OpTable& table) { return tests_of(table).rules->suite; }

std::vector<CaseTest> case_tests(const std::string& suite, const OpTable& table, TestFilter& filter,
                                 const std::function<bool(const Case&)>& takes) {
  if (!filter.may_select(suite, table)) return {};
  Selection selection{.ops = {canonical_name(table.name)}, .suite = {.op_set = table.op_set}};
  selection.is_finished = [suite, &table, filter](const std::string& name) {
    return !filter.selects(suite, table, name);
  };
  const auto is_wanted = [&](const Case& test) {
    return subject_of(test) == table.name && !selection.is_finished(test.name) &&
           (!takes || takes(test));
  };
  const std::shared_ptr<CaseSource> source = open_cases(selection);
  std::vector<Batch> batches;
  while (auto batch = source->next()) batches.push_back(std::move(*batch));

  std::vector<std::vector<CaseTest>> by_batch(batches.size());
  in_parallel(batches.size(), core_count(), [&](size_t i) {
    by_batch[i] = tests_in_batch(table, source, batches[i], is_wanted);
  });

  std::vector<CaseTest> tests;
  for (auto& some : by_batch) std::ranges::move(some, std::back_inserter(tests));
  for (const CaseTest& test : tests) filter.admit(suite, test.name);
  return tests;
}

std::vector<std::string> edits_of(const OpTable& table, const Case& test) {
  // A further case of a rule has a longer name, and is made by another edit.
  if (!test.name.ends_with(test.rule.substr(test.rule.find('.') + 1))) return {};
  for (BrokenRule& broken : broken_rules_of(table)) {
    if (broken.rule == test.rule) return std::move(broken.edits);
  }
  return {};
}

}  // namespace nnconform
