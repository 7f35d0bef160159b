#include "harness/results/shards.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/results/record_json.h"
#include "harness/runner/process_results.h"

namespace nnconform {
namespace {

constexpr size_t kMostMissingNamed = 20;

class ShardedRun {
 public:
  explicit ShardedRun(SavedPart first)
      : whole_(std::move(first)), count_(whole_.record.selection.shard.value_or(Shard()).count) {
    const Shard shard = std::exchange(whole_.record.selection.shard, {}).value_or(Shard());
    keep(shard, whole_.path, std::exchange(whole_.record.run.results, {}));
  }

  const SavedPart& whole() const { return whole_; }

  bool has_selection_of(const SavedPart& file) const {
    const Selection& own = whole_.record.selection;
    const Selection& other = file.record.selection;
    return count_ > 1 && other.shard && other.shard->count > 1 && own.ops == other.ops &&
           own.filter == other.filter && whole_.record.suite_digest == file.record.suite_digest;
  }

  void add(SavedPart file) {
    const Shard shard = file.record.selection.shard.value();
    if (shard.count != count_) {
      refuse_to_merge(fmt::format("{} is one of {} shards, and {} one of {}", whole_.path, count_,
                                  file.path, shard.count));
    }
    if (const auto twin = paths_.find(shard.index); twin != paths_.end()) {
      refuse_to_merge(
          fmt::format("shard {} is repeated, in {} and {}", shard.text(), twin->second, file.path));
    }
    // Each machine may have the build in a folder of its own.
    check_parts_fit(whole_, file, {"shard", "paths", "driver"});
    keep(shard, file.path, absorb(whole_.record, file.record));
  }

  std::vector<std::string> missing() const {
    std::vector<std::string> found;
    for (int index = 1; index <= count_ && found.size() <= kMostMissingNamed; ++index) {
      if (paths_.contains(index)) continue;
      found.push_back(found.size() < kMostMissingNamed ? Shard{index, count_}.text() : "...");
    }
    return found;
  }

  SavedPart finish() && {
    std::vector<Result>& results = whole_.record.run.results;
    fold_process_results(results);
    sort_in_suite_order(results);
    std::unordered_set<std::string_view> names;
    for (const Result& result : results) {
      if (!names.insert(result.name).second)
        refuse_to_merge("the case '" + result.name + "' is there twice");
    }
    return std::move(whole_);
  }

 private:
  void keep(const Shard& shard, const std::string& path, std::vector<Result> results) {
    paths_[shard.index] = path;
    for (const Result& result : results) {
      if (shard.holds(result.name) || is_about_process(result)) continue;
      refuse_to_merge(fmt::format("{} has the case '{}', which is not in shard {}", path,
                                  result.name, shard.text()));
    }
    std::vector<Result>& all = whole_.record.run.results;
    if (all.empty()) all.swap(results);
    std::ranges::move(results, std::back_inserter(all));
  }

  SavedPart whole_;
  int count_;
  std::map<int, std::string> paths_;  // By shard.
};

// A file that was meant as the missing shard says best why it is none.
void check_is_complete(const ShardedRun& run, const std::vector<ShardedRun>& all) {
  if (run.missing().empty()) return;
  const SavedPart& own = run.whole();
  std::string cause = fmt::format("shard {} is missing", fmt::join(run.missing(), ", "));
  if (all.size() > 1) cause += " from the run of " + own.path;
  for (const ShardedRun& other : all) {
    if (&other == &run || other.missing().empty()) continue;
    const SavedPart& stray = other.whole();
    if (const auto difference =
            first_difference(own.record, own.path, stray.record, stray.path, {"paths", "driver"})) {
      refuse_to_merge(cause + "; " + *difference);
    }
  }
  refuse_to_merge(cause);
}

}  // namespace

std::vector<SavedPart> join_shards(std::vector<SavedPart> files) {
  std::vector<ShardedRun> runs;
  for (SavedPart& file : files) {
    const auto run = std::ranges::find_if(
        runs, [&](const ShardedRun& each) { return each.has_selection_of(file); });
    if (run == runs.end()) {
      runs.emplace_back(std::move(file));
    } else {
      run->add(std::move(file));
    }
  }
  for (const ShardedRun& run : runs) check_is_complete(run, runs);
  std::vector<SavedPart> joined;
  joined.reserve(runs.size());
  for (ShardedRun& run : runs) joined.push_back(std::move(run).finish());
  return joined;
}

void check_parts_fit(const SavedPart& whole, const SavedPart& part,
                     std::initializer_list<const char*> ignored) {
  if (const auto difference =
          first_difference(whole.record, whole.path, part.record, part.path, ignored)) {
    refuse_to_merge(*difference);
  }
  if (const auto file = difference_of_shards(whole.record.build, part.record.build)) {
    refuse_to_merge(fmt::format(
        "the driver of {} is another build than that of the files before it: {} differs", part.path,
        *file));
  }
}

std::vector<Result> absorb(RunRecord& whole, RunRecord& part) {
  whole.build.later.merge(part.build.later);
  whole.build.is_local = whole.build.is_local && part.build.is_local;
  // Every part reports a case that cannot be read, since its name is not known.
  std::set<std::string> errors(whole.run.errors.begin(), whole.run.errors.end());
  for (const std::string& error : part.run.errors) {
    if (errors.insert(error).second) whole.run.errors.push_back(error);
  }
  for (Result& result : part.run.results)
    result.processor = whole.add_processor(part.processors[result.processor]);
  return std::move(part.run.results);
}

void refuse_to_merge(const std::string& cause) {
  throw std::runtime_error("cannot merge: " + cause);
}

}  // namespace nnconform
