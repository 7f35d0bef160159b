#include "harness/terms/filter.h"

#include <algorithm>

#include <fmt/core.h>

#include "harness/terms/name_list.h"
#include "harness/terms/words.h"
#include "model/format_error.h"

namespace nnconform {

std::optional<Selector> parse_conditions(const std::string& text) {
  if (std::ranges::none_of(split_at(' ', text), is_known_condition)) return std::nullopt;
  return parse_selector(split_words(text).words);
}

void check_selects_cases(const Selector& selector) {
  const auto term = std::ranges::find_if(selector.terms, &Term::is_environment);
  if (term == selector.terms.end()) return;
  throw FormatError(fmt::format(
      "'{}' is about the machine or the driver, so it cannot select cases; it is for a baseline",
      term->text));
}

std::string filter_for_name(const std::string& name) {
  const std::string glob = with_bars_escaped(glob_of_text(name));
  std::string filter;
  for (const std::string_view word : split_at(' ', glob)) {
    // A backslash means nothing to a glob here, and keeps the word from being a condition.
    filter.append(is_known_condition(word) ? "\\" : "").append(word).append(" ");
  }
  filter.pop_back();
  return filter;
}

}  // namespace nnconform
