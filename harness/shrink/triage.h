#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/shrink/condition.h"

namespace nnconform {

// Failures that seem to have one cause.
struct Group {
  std::vector<std::string> ops;  // Several if it takes a graph to fail.
  Condition condition;
  bool shrunk = false;  // If not, the condition's text says why, and `test` is its first member.
  Case test;
  Verdict verdict;  // Of `test`.
  std::vector<std::string> members;
  std::string_view variation;  // Of a shrunk `test`, if it needs one.
  std::string symptom;         // That all members have.
};

// Sorts failures into groups, and shrinks only those that fit no group yet.
class Triage {
 public:
  Triage(const DriverSettings& driver, double seconds) : prober_(driver, seconds) {}

  void add(const Result& result, Built built);
  // For a case that has no recipe.
  void add(const Result& result, const Case& test);

  std::vector<Group> groups() && { return std::move(groups_); }

 private:
  bool join(const Result& result, const std::vector<Traits>& traits);
  bool begin_shrinking(const Result& result, const Case& test);
  void add_shrunk(const Result& result, Failing failing);
  void add_whole(const Result& result, const Case& test, const std::string& why);

  Prober prober_;
  std::vector<Group> groups_;
  std::map<std::string, int> shrinks_;  // By operation.
};

}  // namespace nnconform
