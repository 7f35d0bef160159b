#include "harness/baseline/suggestions.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "harness/runner/case_facts.h"
#include "harness/terms/words.h"

namespace nnconform {
namespace {

constexpr size_t kMostNameParts = 8;
// Unsupported cases that share one of these do so by chance.
constexpr std::array kSeldomCauses = {kOutputRankOption, kLastExtentOption};

// Not by parse_term, which would search the specs for each one.
Term option_term(std::string_view name, std::string_view value) {
  Term term{.key = Term::Key::Option, .field = std::string(name)};
  const auto number = number_in(value);
  // A driver's paths part at 0, at 1 and at a highest rank, and seldom at another size.
  if (number && name != kVersionOption && (*number > 1 || name == kRankOption)) {
    term.relation = Term::Relation::Above;
    term.limit = name == kRankOption ? *number - 1 : 1;
    term.text = fmt::format("option.{}>{}", name, term.limit);
  } else {
    term.values = {std::string(value)};
    term.text = fmt::format("option.{}={}", name, value);
  }
  return term;
}

Terms option_terms(const Result& result) {
  Terms terms;
  for (const Option& option : options_in(result.facts)) {
    if (std::ranges::count(kSeldomCauses, option.name) > 0) continue;
    const std::string name(option.name);
    const std::string_view value = option.value;
    terms.push_back(option_term(name, value));
    if (name == kRankOption || name == kVersionOption || value.find_first_of("-123456789") != 0)
      continue;
    terms.push_back(
        {"option." + name + "!=0", Term::Key::Option, Term::Relation::IsNot, name, {"0"}});
  }
  return terms;
}

// The name's folders, each alone and with its last part, and the case with its variations.
std::vector<Terms> name_starts(const std::vector<std::string_view>& parts) {
  const std::string last = glob_of_text(parts.back());
  std::vector<Terms> found;
  std::string start;
  for (size_t depth = 1; depth < std::min(parts.size(), kMostNameParts); ++depth) {
    start.append(glob_of_text(parts[depth - 1])).append("/");
    found.push_back({name_term(start + "*")});
    found.push_back({name_term(depth + 1 < parts.size() ? fmt::format("{}*/{}", start, last)
                                                        : fmt::format("{}{}*", start, last))});
  }
  return found;
}

}  // namespace

Terms joined(Terms terms, const Terms& more) {
  terms.insert(terms.end(), more.begin(), more.end());
  return terms;
}

std::vector<Terms> suggestions(const Result& result) {
  const std::vector<std::string_view> parts = split_at('/', result.name);
  Terms shared;  // What many operations have.
  if (parts.size() > 1) shared.push_back(name_term("*/" + glob_of_text(parts.back())));
  if (parts.size() > 2) shared.push_back(name_term("*/" + glob_of_text(parts[1]) + "/*"));

  std::vector<Terms> found = name_starts(parts);
  std::vector<Terms> with_options;
  if (spelled_op(result.op)) {
    const Term op = op_term({result.op});
    for (const Term& name : shared) found.insert(found.begin(), {name, op});
    found.insert(found.begin(), {op});
    for (const Term& option : option_terms(result)) {
      with_options.push_back({op, option});
      if (option.field == kRankOption || option.field == kEmptyOption ||
          option.field == kDynamicOption)
        with_options.push_back({option});
    }
  }
  for (const Term& term : shared) found.push_back({term});
  const size_t by_name = found.size();
  found.push_back({name_term("*")});

  const std::string& type = result.facts.type;
  const Terms typed = {{.text = "type=" + type, .key = Term::Key::Type, .values = {type}}};
  found.reserve(2 * (found.size() + with_options.size()));
  if (!type.empty()) {
    for (size_t i = 0; i < by_name; ++i) found.push_back(joined(found[i], typed));
    found.push_back(typed);
  }
  for (const Terms& terms : with_options) {
    found.push_back(terms);
    if (!type.empty()) found.push_back(joined(terms, typed));
  }
  return found;
}

}  // namespace nnconform
