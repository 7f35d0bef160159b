#include "harness/gtest/test_filter.h"

#include <fnmatch.h>

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "suite/common/letter_case.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

std::string without_dashes(std::string text) {
  std::ranges::replace(text, '-', '_');
  return text;
}

// A case's name starts with its op in lower case, and perhaps a version: "conv-11/".
bool starts_like_a_case(std::string_view text) {
  const size_t end = text.find_first_of("/.:");
  if (end == std::string_view::npos || text[end] != '/') return false;
  const std::string_view op = text.substr(0, std::min(end, text.find('-')));
  return op == lower_case(op) && find_op_named(op) != nullptr;
}

struct NameParts {
  std::string stem;
  std::string version;  // "/v11", or empty.
};

NameParts name_parts(const OpTable& table, std::string_view case_name) {
  const std::string op = lower_case(table.name);
  const std::string_view head = case_name.substr(0, case_name.find('/'));
  if (head == case_name || head.substr(0, head.find('-')) != op) {
    return {without_dashes(std::string(case_name))};
  }
  return {without_dashes(std::string(case_name.substr(head.size() + 1))),
          head == op ? "" : fmt::format("/v{}", head.substr(op.size() + 1))};
}

std::string group_of(const std::string& stem) {
  std::string first = stem.substr(0, stem.find('/'));
  if (first == "computed" || first == "graph") return first;
  std::string first_two = stem.substr(0, stem.find('/', first.size() + 1));
  return first == "breaks" || first_two == stem ? first_two : first_two + "/variations";
}

bool any_pattern_matches(const std::vector<std::string>& patterns, const std::string& name) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return pattern == name || fnmatch(pattern.c_str(), name.c_str(), FNM_NOESCAPE) == 0;
  });
}

}  // namespace

std::string test_name(const OpTable& table, std::string_view case_name) {
  const auto [stem, version] = name_parts(table, case_name);
  return stem + version;
}

TestFilter::TestFilter(std::string_view text) {
  std::vector<std::string>* patterns = &wanted_;
  if (text.starts_with('-')) wanted_.emplace_back("*");
  while (!text.empty()) {
    const bool dash_ends_it = patterns == &wanted_ && !starts_like_a_case(text);
    const size_t end = std::min(text.find_first_of(dash_ends_it ? ":-" : ":"), text.size());
    if (end > 0) patterns->emplace_back(text.substr(0, end));
    if (text.substr(end).starts_with('-')) patterns = &unwanted_;
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

bool TestFilter::may_select(const std::string& suite, const OpTable& table) const {
  const std::string op = lower_case(table.name);
  return std::ranges::any_of(wanted_, [&](const std::string& pattern) {
    const std::string literal = pattern.substr(0, pattern.find_first_of("*?["));
    const auto fits = [&](const std::string& start) {
      return literal.starts_with(start) || start.starts_with(literal);
    };
    return fits(suite + ".") || fits(op + "/") || fits(op + "-");
  });
}

bool TestFilter::selects(const std::string& suite, const OpTable& table,
                         const std::string& case_name) const {
  const auto [stem, version] = name_parts(table, case_name);
  const std::vector<std::string> names = {suite + "." + stem + version, suite + "." + stem,
                                          suite + "." + group_of(stem), case_name};
  const auto is_named_by = [&](const std::vector<std::string>& patterns) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return any_pattern_matches(patterns, name); });
  };
  return is_named_by(wanted_) && !is_named_by(unwanted_);
}

void TestFilter::admit(const std::string& suite, const std::string& test) {
  if (!any_pattern_matches(wanted_, suite + "." + test)) whole_suites_.insert(suite);
}

std::string TestFilter::for_googletest() const {
  std::vector<std::string> wanted = wanted_;
  for (const std::string& suite : whole_suites_) wanted.push_back(suite + ".*");
  const auto joined = [](const std::vector<std::string>& patterns) {
    return without_dashes(fmt::to_string(fmt::join(patterns, ":")));
  };
  return joined(wanted) + (unwanted_.empty() ? "" : "-" + joined(unwanted_));
}

}  // namespace nnconform
