#include "harness/results/merge.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/results/results_file.h"
#include "harness/results/shards.h"
#include "harness/runner/process_results.h"
#include "suite/cases/digest.h"

namespace nnconform {
namespace {

void add_missing(std::vector<std::string>& items, const std::vector<std::string>& more) {
  for (const std::string& item : more) {
    if (std::ranges::count(items, item) == 0) items.push_back(item);
  }
}

std::string verdict_text(const Verdict& verdict) {
  const std::string status(to_string(verdict.status));
  const FailureKind kind = verdict.failure.kind;
  return kind == FailureKind::None ? status : fmt::format("{} ({})", status, to_string(kind));
}

// The models of `check` have no digest.
std::string suite_of(const RunRecord& record) {
  return record.suite_digest.empty() ? fmt::to_string(fmt::join(record.selection.paths, "\n"))
                                     : record.suite_digest;
}

// "op=ADD,SUB */float32"
std::string part_text(const RunRecord& record) {
  const Selection& selection = record.selection;
  if (selection.ops.empty() || record.is_patchwork)
    return selection.filter.empty() ? "*" : selection.filter;
  return fmt::format("op={}{}{}", fmt::join(selection.ops, ","),
                     selection.filter.empty() ? "" : " ", selection.filter);
}

// Joins runs that select different cases.
class RunJoiner {
 public:
  explicit RunJoiner(std::vector<SavedPart> runs) : runs_(std::move(runs)) {
    std::vector<Result> results = std::move(runs_.front().record.run.results);
    whole_ = runs_.front();
    runs_.front().record.run.results = std::move(results);
    std::unordered_map<std::string, size_t> numbers;
    for (const SavedPart& run : runs_)
      suites_.push_back(numbers.emplace(suite_of(run.record), numbers.size()).first->second);
  }

  RunRecord join() && {
    for (size_t run = 0; run < runs_.size(); ++run) {
      check_fit(runs_[run]);
      for (Result& result : absorb(whole_.record, runs_[run].record)) add(std::move(result), run);
    }
    join_selections();
    whole_.record.run.results = take_in_order();
    return std::move(whole_.record);
  }

 private:
  struct Held {
    Result result;
    size_t run;
  };

  bool is_built_in() const { return whole_.record.is_built_in(); }

  void check_fit(const SavedPart& run) const {
    check_parts_fit(whole_, run, {"driver", "paths", "ops", "filter", "suite", "require"});
    if (run.record.is_built_in() == is_built_in()) return;
    refuse_to_merge(
        fmt::format("only one of {} and {} is of the built-in suite", whole_.path, run.path));
  }

  void add(Result result, size_t run) {
    const auto [known, is_new] = positions_.emplace(result.name, held_.size());
    if (is_new || is_about_process(result)) return held_.push_back({std::move(result), run});
    Held& twin = held_[known->second];
    const SavedPart& earlier = runs_[twin.run];
    // The digest of the built-in suite covers only the operations that were selected.
    const bool is_comparable =
        !is_built_in() || earlier.record.selection.ops == runs_[run].record.selection.ops;
    if (is_comparable && suites_[twin.run] != suites_[run]) {
      refuse_to_merge(fmt::format("the cases of {} are not those of {}, and each has a case '{}'",
                                  earlier.path, runs_[run].path, result.name));
    }
    if (verdict_text(twin.result.verdict) != verdict_text(result.verdict)) {
      refuse_to_merge(fmt::format(
          "the case '{}' has the verdict {} in {} and {} in {}; `nnconform report` compares runs",
          result.name, verdict_text(twin.result.verdict), earlier.path,
          verdict_text(result.verdict), runs_[run].path));
    }
    if (result.verdict.failure.size > twin.result.verdict.failure.size)
      twin = {std::move(result), run};
  }

  template <class Get>
  bool differ_in(Get get) const {
    return std::ranges::any_of(
        runs_, [&](const SavedPart& run) { return get(run.record) != get(runs_.front().record); });
  }

  // A baseline must learn which cases were left out, and where options cannot say it, that they
  // cannot.
  void join_selections() {
    const bool ops_differ = differ_in([](const RunRecord& each) { return each.selection.ops; });
    const bool files_differ = !is_built_in() && differ_in(suite_of);
    RunRecord& record = whole_.record;
    Selection& selection = record.selection;
    std::vector<std::string> parts;
    Digest digest;
    for (const SavedPart& run : runs_) {
      const Selection& part = run.record.selection;
      if (part.ops.empty()) selection.ops.clear();
      if (!selection.ops.empty()) add_missing(selection.ops, part.ops);
      if (files_differ) add_missing(selection.paths, part.paths);
      add_missing(record.required, run.record.required);
      add_missing(parts, {part_text(run.record)});
      digest.add(suite_of(run.record));
      record.is_patchwork = record.is_patchwork || run.record.is_patchwork ||
                            part.filter != selection.filter || (files_differ && ops_differ);
    }
    record.suite_digest = digest.text();
    if (record.is_patchwork) selection.filter = fmt::to_string(fmt::join(parts, " or "));
  }

  // That of a single run: by operation in the built-in suite, and by place in files.
  std::vector<Result> take_in_order() {
    const auto place = [&](const Held& each) {
      return std::tuple(is_about_process(each.result),
                        is_built_in() ? std::string_view(each.result.op) : "", suites_[each.run],
                        each.result.batch, std::string_view(each.result.name));
    };
    std::ranges::sort(held_, {}, place);
    std::vector<Result> results;
    results.reserve(held_.size());
    for (Held& each : held_) {
      if (!is_about_process(each.result)) each.result.batch = results.size();
      results.push_back(std::move(each.result));
    }
    fold_process_results(results);
    return results;
  }

  std::vector<SavedPart> runs_;
  std::vector<size_t> suites_;  // By run. Those with the same cases have the same number.
  SavedPart whole_;
  std::vector<Held> held_;
  std::unordered_map<std::string, size_t> positions_;  // In `held_`, by name.
};

}  // namespace

RunRecord merge_results(const std::vector<std::string>& paths) {
  TextBudget budget;
  std::vector<SavedPart> files;
  files.reserve(paths.size());
  for (const std::string& path : paths) files.push_back({path, read_results(path, budget)});
  std::vector<SavedPart> runs = join_shards(std::move(files));
  return runs.size() == 1 ? std::move(runs.front().record) : RunJoiner(std::move(runs)).join();
}

}  // namespace nnconform
