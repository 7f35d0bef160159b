#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace nnconform {

struct OpTable;

// "computed/large/float32/v11" for the case "conv-11/computed/large/float32". It has no `-`, which
// GoogleTest's filter cannot spell.
std::string test_name(const OpTable& table, std::string_view case_name);

// GoogleTest's filter, in which a pattern may also give a case's name, or a group of tests:
// `ADD.computed`, `ADD.broadcast/float32/variations`, or a test's name without its version.
class TestFilter {
 public:
  explicit TestFilter(std::string_view text);

  // False if it selects no case of this op.
  bool may_select(const std::string& suite, const OpTable& table) const;
  bool selects(const std::string& suite, const OpTable& table, const std::string& case_name) const;

  // To be told of each test that is registered. Only selected ones may be.
  void admit(const std::string& suite, const std::string& test);
  // A plain filter that lets those run, and any other test that the given one does.
  std::string for_googletest() const;

 private:
  std::vector<std::string> wanted_;
  std::vector<std::string> unwanted_;
  std::set<std::string> whole_suites_;
};

}  // namespace nnconform
