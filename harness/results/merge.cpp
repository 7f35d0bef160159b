#include "harness/results/merge.h"

#include <map>
#include <set>
#include <unordered_set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/results/record_json.h"
#include "harness/results/results_file.h"
#include "harness/runner/process_results.h"

namespace nnconform {
namespace {

constexpr size_t kMostMissingNamed = 20;

class Merger {
 public:
  void add(const std::string& path) {
    RunRecord part = read_results(path, budget_);
    const Shard shard = part.selection.shard.value_or(Shard());
    std::vector<Result> results = std::move(part.run.results);
    if (paths_.empty()) {
      whole_ = part;
      whole_.selection.shard.reset();
      whole_.run.errors.clear();
      count_ = shard.count;
    }
    check_fit(part, shard, path);
    paths_[shard.index] = path;
    whole_.build.later.merge(part.build.later);
    whole_.build.is_local = whole_.build.is_local && part.build.is_local;
    for (Result& result : results) {
      if (!shard.holds(result.name) && !is_about_process(result)) {
        refuse(fmt::format("{} has the case '{}', which is not in shard {}", path, result.name,
                           shard.text()));
      }
      result.processor = whole_.add_processor(part.processors[result.processor]);
      whole_.run.results.push_back(std::move(result));
    }
    // Every shard reports a case that cannot be read, since its name is not known.
    for (const std::string& error : part.run.errors) {
      if (errors_.insert(error).second) whole_.run.errors.push_back(error);
    }
  }

  RunRecord finish() && {
    std::vector<std::string> missing;
    for (int index = 1; index <= count_ && missing.size() <= kMostMissingNamed; ++index) {
      if (paths_.contains(index)) continue;
      missing.push_back(missing.size() < kMostMissingNamed ? Shard{index, count_}.text() : "...");
    }
    if (!missing.empty()) refuse(fmt::format("shard {} is missing", fmt::join(missing, ", ")));
    fold_process_results(whole_.run.results);
    sort_in_suite_order(whole_.run.results);
    std::unordered_set<std::string_view> names;
    for (const Result& result : whole_.run.results) {
      if (!names.insert(result.name).second)
        refuse("the case '" + result.name + "' is there twice");
    }
    return std::move(whole_);
  }

 private:
  [[noreturn]] static void refuse(const std::string& cause) {
    throw std::runtime_error("cannot merge: " + cause);
  }

  void check_fit(const RunRecord& part, const Shard& shard, const std::string& path) const {
    if (paths_.empty()) return;
    const std::string& other = paths_.begin()->second;
    if (count_ == 1 || shard.count == 1) {
      refuse(fmt::format("{} is a whole run, not a shard; `nnconform report` compares runs",
                         shard.count == 1 ? path : other));
    }
    if (shard.count != count_) {
      refuse(fmt::format("{} is one of {} shards, and {} one of {}", other, count_, path,
                         shard.count));
    }
    if (const auto twin = paths_.find(shard.index); twin != paths_.end()) {
      refuse(fmt::format("shard {} is repeated, in {} and {}", shard.text(), twin->second, path));
    }
    // Each machine may have the build in a folder of its own.
    const auto difference =
        first_difference(whole_, other, part, path, {"shard", "paths", "driver"});
    if (difference) refuse(*difference);
    if (const auto file = difference_of_shards(whole_.build, part.build)) {
      refuse(fmt::format(
          "the driver of {} is another build than that of the shards before it: {} differs", path,
          *file));
    }
  }

  TextBudget budget_;
  RunRecord whole_;
  int count_ = 0;
  std::map<int, std::string> paths_;  // By shard.
  std::set<std::string> errors_;
};

}  // namespace

RunRecord merge_results(const std::vector<std::string>& paths) {
  Merger merger;
  for (const std::string& path : paths) merger.add(path);
  return std::move(merger).finish();
}

}  // namespace nnconform
