#include "harness/shrink/candidate_terms.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/runner/case_facts.h"

namespace nnconform {
namespace {

// Candidates are written as text and then parsed, so that each one can be pasted into a baseline.
using Texts = std::vector<std::string>;

std::set<std::string_view> values_among(const std::vector<Traits>& all, std::string_view name) {
  std::set<std::string_view> values;
  for (const Traits& traits : all) {
    for (const Option& option : options_in(traits.result.facts)) {
      if (option.name == name) values.insert(option.value);
    }
  }
  return values;
}

void add_types(Texts& texts, const Traits& subject, const std::vector<Traits>& failed) {
  std::set<std::string_view> types = {subject.result.facts.type};
  texts.push_back("type=" + subject.result.facts.type);
  for (const Traits& traits : failed) types.insert(traits.result.facts.type);
  texts.push_back(fmt::format("type={}", fmt::join(types, ",")));
  texts.emplace_back("type!=relaxed");
}

void add_option(Texts& texts, const Option& option, const std::vector<Traits>& failed) {
  texts.push_back(fmt::format("option.{}={}", option.name, option.value));
  std::set<std::string_view> values = values_among(failed, option.name);
  values.insert(option.value);
  if (!number_in(option.value) || option.name == kVersionOption) {
    texts.push_back(fmt::format("option.{}={}", option.name, fmt::join(values, ",")));
    return;
  }
  std::set<int64_t, std::greater<>> least;
  for (const std::string_view value : values) {
    if (const auto number = number_in(value); number > INT64_MIN) least.insert(*number);
  }
  for (const int64_t each : least)
    texts.push_back(fmt::format("option.{}>{}", option.name, each - 1));
  for (const int width : {4, 8, 16, 32}) {
    texts.push_back(fmt::format("option.{}%{}!=0", option.name, width));
  }
}

// "option.pad_*>0"
void add_families(Texts& texts, const std::vector<Option>& options) {
  std::map<std::string_view, int> sizes;
  for (const auto& [name, value] : options) {
    const size_t end = name.find_first_of("_.");
    if (end == std::string_view::npos) continue;
    // A list is a family whatever its length.
    const size_t dot = name.rfind('.');
    const bool is_item = dot != std::string_view::npos && number_in(name.substr(dot + 1));
    sizes[name.substr(0, (is_item ? dot : end) + 1)] += is_item ? 2 : 1;
  }
  for (const auto& [start, size] : sizes) {
    for (int above = 0; size > 1 && above < 2; ++above) {
      texts.push_back(fmt::format("option.{}*>{}", start, above));
    }
  }
}

void add_unequal_pairs(Texts& texts, const std::vector<Option>& options) {
  constexpr std::array<std::array<std::string_view, 2>, 5> kEndings = {
      {{"width", "height"}, {"W", "H"}, {"left", "right"}, {"top", "bottom"}, {".0", ".1"}}};
  for (const auto& [name, value] : options) {
    for (const auto& [ending, other_ending] : kEndings) {
      if (!name.ends_with(ending)) continue;
      const std::string other =
          std::string(name.substr(0, name.size() - ending.size())).append(other_ending);
      if (std::ranges::count(options, other, &Option::name) == 0) continue;
      texts.push_back(fmt::format("option.{}!=option.{}", name, other));
    }
  }
}

}  // namespace

std::vector<Term> candidate_terms(const Traits& subject, const std::vector<Traits>& failed) {
  Texts texts;
  add_types(texts, subject, failed);
  if (!subject.variation.empty()) texts.push_back(fmt::format("*/{}", subject.variation));
  const std::vector<Option> options = options_in(subject.result.facts);
  const auto is_of_shapes = [](const Option& option) {
    return std::ranges::count(kCommonOptions, option.name) > 0 && number_in(option.value);
  };
  for (const Option& option : options) {
    if (!is_of_shapes(option)) add_option(texts, option, failed);
  }
  add_families(texts, options);
  add_unequal_pairs(texts, options);
  for (const Option& option : options) {
    if (is_of_shapes(option)) add_option(texts, option, failed);
  }
  std::vector<Term> terms;
  for (const std::string& text : texts) {
    if (Term term = parse_term(text); subject.meets(term)) terms.push_back(std::move(term));
  }
  return terms;
}

}  // namespace nnconform
