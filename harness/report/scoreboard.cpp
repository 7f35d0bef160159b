#include "harness/report/scoreboard.h"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include <fmt/core.h>

#include "harness/report/escape.h"
#include "model/op_set.h"

namespace nnconform::reports {
namespace {

void check_one_op_set(std::span<const Document> runs) {
  const auto op_set = [](const Document& run) {
    return visible(run.op_set.empty() ? kNnapi.name : run.op_set);
  };
  for (const Document& run : runs) {
    if (run.op_set == runs.front().op_set) continue;
    throw std::runtime_error(
        fmt::format("{} is a run of {} and {} one of {}; make a scoreboard for each op set",
                    runs.front().source, op_set(runs.front()), run.source, op_set(run)));
  }
}

// Each case's entry in each run, or null.
std::unordered_map<std::string_view, std::vector<const Entry*>> entries_by_name(
    std::span<const Document> runs) {
  std::unordered_map<std::string_view, std::vector<const Entry*>> cases;
  for (size_t run = 0; run < runs.size(); ++run) {
    for (const Entry& entry : runs[run].entries) {
      cases.try_emplace(entry.name, runs.size()).first->second[run] = &entry;
    }
  }
  return cases;
}

size_t& count_for(Score& score, const Entry* entry) {
  if (entry == nullptr || entry->waived) return score.not_run;
  if (is_failure(entry->status)) return score.failed;
  return entry->status == Status::Pass ? score.passed : score.declined;
}

void add_case(Scores& scores, const std::vector<const Entry*>& entries) {
  scores.resize(entries.size());
  for (size_t run = 0; run < entries.size(); ++run) ++count_for(scores[run], entries[run]);
}

// A case from a file may have no operation or type.
std::string_view label_of(const std::vector<const Entry*>& entries,
                          std::string_view Entry::*field) {
  const auto found = std::find_if(entries.begin(), entries.end(), [&](const Entry* entry) {
    return entry != nullptr && !(entry->*field).empty();
  });
  return found == entries.end() ? "other" : (*found)->*field;
}

}  // namespace

Scoreboard scoreboard_of(std::span<const Document> runs) {
  check_one_op_set(runs);
  Scoreboard board{.runs = runs, .total = Scores(runs.size())};
  for (const auto& [name, entries] : entries_by_name(runs)) {
    const std::string_view type = label_of(entries, &Entry::type);
    OpScores& op = board.by_op[label_of(entries, &Entry::op)];
    for (Scores* scores : {&board.total, &board.by_type[type], &op.total, &op.by_type[type]}) {
      add_case(*scores, entries);
    }
  }
  return board;
}

}  // namespace nnconform::reports
