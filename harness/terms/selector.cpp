#include "harness/terms/selector.h"

#include <fnmatch.h>

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/terms/words.h"

namespace nnconform {
namespace {

// The built-in names differ by more than letter case. Those in a file need not.
bool name_fits(const Term& term, const std::string& name, bool built_in) {
  if (term.literal)
    return built_in ? same_ignoring_case(*term.literal, name) : term.literal == name;
  return fnmatch(term.values.front().c_str(), name.c_str(), built_in ? FNM_CASEFOLD : 0) == 0;
}

// A spec may have both the symbol K and the input k.
std::optional<std::string_view> option_value(std::span<const Option> options,
                                             std::string_view name) {
  std::optional<std::string_view> found;
  for (const Option& option : options) {
    if (option.name == name) return option.value;
    if (!found && same_ignoring_case(option.name, name)) found = option.value;
  }
  return found;
}

template <class Fits>
bool any_value_fits(const Term& term, Fits fits) {
  return std::any_of(term.values.begin(), term.values.end(), fits) ==
         (term.relation == Term::Relation::Is);
}

bool value_fits(const Term& term, std::string_view value) {
  if (term.relation == Term::Relation::Is || term.relation == Term::Relation::IsNot) {
    return any_value_fits(term, [&](const std::string& each) { return each == value; });
  }
  const auto number = number_in(value);
  return number &&
         (term.relation == Term::Relation::Above ? *number > term.limit : *number < term.limit);
}

bool fits_other_option(const Term& term, std::string_view value, std::string_view other) {
  Term plain{.relation = term.relation, .values = {std::string(other)}};
  const auto limit = number_in(other);
  plain.limit = limit.value_or(0);
  return (limit || term.relation <= Term::Relation::IsNot) && value_fits(plain, value);
}

bool option_fits(const Term& term, const CaseFacts& facts) {
  const std::vector<Option> options = options_in(facts);
  const auto fits = [&](std::string_view value) {
    std::string remainder;
    if (term.modulus > 0) {
      const auto number = number_in(value);
      if (!number) return false;
      value = remainder = std::to_string((*number % term.modulus + term.modulus) % term.modulus);
    }
    if (term.other_field.empty()) return value_fits(term, value);
    const auto other = option_value(options, term.other_field);
    return other && fits_other_option(term, value, *other);
  };
  if (!term.field.ends_with('*')) {
    const auto value = option_value(options, term.field);
    return value && fits(*value);
  }
  const std::string_view start(term.field.data(), term.field.size() - 1);
  return std::ranges::any_of(options, [&](const Option& option) {
    return same_ignoring_case(option.name.substr(0, start.size()), start) && fits(option.value);
  });
}

bool is_in_subset(const std::string& subset, const std::string& name, const RunRecord& record) {
  const std::optional<Shard> shard = Shard::parse(subset);
  return shard ? shard->holds(name) : is_in_quick_part(record.selection, name);
}

}  // namespace

bool Term::holds(const Result& result, const RunRecord& record) const {
  switch (key) {
    case Key::Name:
      return name_fits(*this, result.name, record.is_built_in()) == (relation == Relation::Is);
    case Key::Op:
      return any_value_fits(*this,
                            [&](const auto& op) { return same_ignoring_case(op, result.op); });
    case Key::Type: return value_fits(*this, result.facts.type);
    case Key::Option: return option_fits(*this, result.facts);
    case Key::Level:
      return result.facts.level > 0 && value_fits(*this, std::to_string(result.facts.level));
    case Key::Subset:
      return any_value_fits(
          *this, [&](const auto& each) { return is_in_subset(each, result.name, record); });
    case Key::Cpu: {
      const std::string features = " " + record.processors.at(result.processor) + " ";
      return any_value_fits(*this, [&](const std::string& each) {
        return features.find(" " + each + " ") != std::string::npos;
      });
    }
    case Key::Driver: {
      const auto given = record.driver.options.find(field);
      return value_fits(*this, given == record.driver.options.end() ? "" : given->second);
    }
    case Key::Release:
      return any_value_fits(*this, [&](const std::string& glob) {
        return fnmatch(glob.c_str(), record.run.driver.version.c_str(), FNM_CASEFOLD) == 0;
      });
  }
  return false;
}

std::vector<Option> options_in(const CaseFacts& facts) {
  std::vector<Option> options;
  for (const std::string_view word : split_at(' ', facts.options)) {
    const size_t equals = word.find('=');
    if (equals != std::string_view::npos)
      options.push_back({word.substr(0, equals), word.substr(equals + 1)});
  }
  return options;
}

std::optional<int64_t> number_in(std::string_view value) {
  int64_t number = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
  return error == std::errc() && end == value.data() + value.size() ? std::optional(number)
                                                                    : std::nullopt;
}

Term name_term(const std::string& glob) {
  return {.text = quoted_glob(glob), .values = {glob}, .literal = text_of_glob(glob)};
}

Term op_term(std::vector<std::string> ops, Term::Relation relation) {
  std::sort(ops.begin(), ops.end());
  std::string text =
      fmt::format("op{}={}", relation == Term::Relation::Is ? "" : "!", fmt::join(ops, ","));
  return {.text = std::move(text),
          .key = Term::Key::Op,
          .relation = relation,
          .values = std::move(ops)};
}

const Term* Selector::find(Term::Key key) const {
  const auto found =
      std::find_if(terms.begin(), terms.end(), [&](const Term& term) { return term.is(key); });
  return found == terms.end() ? nullptr : &*found;
}

bool Selector::names_one_case() const {
  const Term* name = find(Term::Key::Name);
  return name != nullptr && name->literal;
}

bool Selector::matches(const Result& result, const RunRecord& record) const {
  return std::all_of(terms.begin(), terms.end(),
                     [&](const Term& term) { return term.holds(result, record); });
}

std::string Selector::text() const {
  std::string text;
  for (const Term& term : terms) text += (text.empty() ? "" : " ") + term.text;
  return text;
}

}  // namespace nnconform
