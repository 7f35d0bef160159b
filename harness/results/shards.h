#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "harness/results/run_record.h"

// The first step of `merge`, and what it shares with the second.
namespace nnconform {

struct SavedPart {
  std::string path;
  RunRecord record;
};

// Leaves one part for each run: its shards joined, under the path of the first.
std::vector<SavedPart> join_shards(std::vector<SavedPart> files);

// Refuses parts that differ in the driver's build, or in a key of `run` that is not ignored.
void check_parts_fit(const SavedPart& whole, const SavedPart& part,
                     std::initializer_list<const char*> ignored);

// Gives `whole` the processors, errors and driver files of `part`, and returns the part's results
// as `whole` would hold them.
std::vector<Result> absorb(RunRecord& whole, RunRecord& part);

[[noreturn]] void refuse_to_merge(const std::string& cause);

}  // namespace nnconform
