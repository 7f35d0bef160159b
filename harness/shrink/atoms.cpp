#include "harness/shrink/atoms.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace nnconform {
namespace {

using Atoms = std::vector<Atom>;

std::optional<int64_t> number(const Traits& traits, const std::string& name) {
  for (const auto* numbers : {&traits.features, &traits.output}) {
    if (const auto found = numbers->find(name); found != numbers->end()) return found->second;
  }
  return std::nullopt;
}

Atom row_among(const OpTable& table, const std::set<int>& rows) {
  std::vector<std::string_view> labels;
  labels.reserve(rows.size());
  for (const int row : rows) labels.push_back(table.rows[row].label);
  return {fmt::to_string(fmt::join(labels, "/")),
          [rows](const Traits& traits) { return rows.contains(traits.recipe.row); }};
}

void add_signature(Atoms& atoms, const Traits& subject, const std::vector<Traits>& failed) {
  const Recipe& recipe = subject.recipe;
  std::set<int> rows = {recipe.row};
  atoms.push_back(row_among(recipe.table(), rows));
  for (const Traits& traits : failed) rows.insert(traits.recipe.row);
  atoms.push_back(row_among(recipe.table(), rows));
  atoms.push_back({recipe.relaxed ? "relaxed" : "not relaxed",
                   [same = recipe.relaxed](const Traits& t) { return t.recipe.relaxed == same; }});
  atoms.push_back({fmt::format("the form {}", recipe.table().forms[recipe.form].label),
                   [same = recipe.form](const Traits& t) { return t.recipe.form == same; }});
  if (subject.variation.empty()) return;
  atoms.push_back({fmt::format("the variation {}", subject.variation),
                   [same = subject.variation](const Traits& t) { return t.variation == same; }});
}

void add_number(Atoms& atoms, const Traits& subject, const std::string& name,
                const std::vector<Traits>& failed) {
  const int64_t value = *number(subject, name);
  const auto add = [&](std::string text, auto holds) {
    if (!holds(value)) return;
    atoms.push_back({std::move(text), [name, holds](const Traits& traits) {
                       const auto found = number(traits, name);
                       return found && holds(*found);
                     }});
  };
  add(describe_choice(*subject.recipe.sampling, name, value),
      [value](int64_t v) { return v == value; });
  std::set<int64_t, std::greater<>> least = {value};
  for (const Traits& traits : failed) least.insert(number(traits, name).value_or(value));
  for (const int64_t each : least) {
    add(fmt::format("{} above {}", name, each - 1), [each](int64_t v) { return v >= each; });
  }
  for (const int width : {4, 8, 16, 32}) {
    add(fmt::format("{} not a multiple of {}", name, width),
        [width](int64_t v) { return v % width != 0; });
  }
}

// "pad_* above 0"
void add_families(Atoms& atoms, const Traits& subject) {
  std::map<std::string, int> sizes;
  for (const auto& [name, value] : subject.features) {
    const size_t end = name.find_first_of("_[");
    if (end != std::string::npos) ++sizes[name.substr(0, end + 1)];
  }
  for (const auto& [start, size] : sizes) {
    const auto holds = [prefix = start](const Traits& traits) {
      return std::any_of(traits.features.begin(), traits.features.end(), [&](const auto& each) {
        return each.first.starts_with(prefix) && each.second > 0;
      });
    };
    if (size < 2 || !holds(subject)) continue;
    atoms.push_back({start + (start.ends_with('[') ? "*] above 0" : "* above 0"), holds});
  }
}

void add_unequal_pairs(Atoms& atoms, const Traits& subject) {
  constexpr std::array<std::array<std::string_view, 2>, 4> kEndings = {
      {{"width", "height"}, {"W", "H"}, {"left", "right"}, {"top", "bottom"}}};
  for (const auto& [name, value] : subject.features) {
    for (const auto& [ending, other_ending] : kEndings) {
      if (!name.ends_with(ending)) continue;
      const std::string other = name.substr(0, name.size() - ending.size()).append(other_ending);
      if (number(subject, other).value_or(value) == value) continue;
      atoms.push_back(
          {fmt::format("{} unequal to {}", name, other),
           [one = name, other](const Traits& t) { return number(t, one) != number(t, other); }});
    }
  }
}

}  // namespace

std::vector<Atom> atoms_of(const Traits& subject, const std::vector<Traits>& failed) {
  Atoms atoms;
  add_signature(atoms, subject, failed);
  for (const auto& [name, value] : subject.features) add_number(atoms, subject, name, failed);
  add_families(atoms, subject);
  add_unequal_pairs(atoms, subject);
  for (const auto& [name, value] : subject.output) add_number(atoms, subject, name, failed);
  return atoms;
}

}  // namespace nnconform
