#include "harness/causes/features.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/runner/case_facts.h"
#include "harness/terms/selector.h"
#include "harness/terms/words.h"

namespace nnconform::causes {
namespace {

using Relation = Test::Relation;

constexpr std::string_view kOptionKey = "option.";
constexpr size_t kMostNameParts = 8;
constexpr size_t kMostLabelsListed = 8;
constexpr size_t kMostLabelsLeftOut = 2;
constexpr size_t kMostNumbersListed = 3;

// What tests cost, in bits. A term enters a condition only if it saves more than that in saying
// which cases fail, so a few failures that share an extent by chance get no such term.
constexpr double kValidBits = 1;
constexpr double kTypeBits = 3;
constexpr double kVariationBits = 4;
constexpr double kLabelBits = 4;
constexpr double kOptionBits = 5;
constexpr double kShapeBits = 5.5;
constexpr double kSeveralOptionsBits = 5.5;
constexpr double kNameBits = 7;
constexpr double kFurtherLabelBits = 2.5;
constexpr double kNegationBits = 2;
constexpr double kRoundLimitBits = 1.5;
constexpr double kRemainderBits = 3;
constexpr double kOddLimitBits = 4;
constexpr double kOneNumberBits = 5;

// "pad_" for pad_left, and "pads." for pads.0. Empty for an option that has no family.
std::string_view family_of(std::string_view name) {
  const size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return name.substr(0, name.find('_') + 1);
  return name.substr(0, number_in(name.substr(dot + 1)) ? dot + 1 : 0);
}

bool is_shape_flag(std::string_view name) {
  return name.ends_with(kEmptyOption) || name.ends_with(kDynamicOption);
}

// The option for the other axis or side, or empty.
std::string counterpart_of(std::string_view name) {
  constexpr std::array<std::array<std::string_view, 2>, 5> kEndings = {
      {{"width", "height"}, {"W", "H"}, {"left", "right"}, {"top", "bottom"}, {".0", ".1"}}};
  for (const auto& [ending, other] : kEndings) {
    if (name.ends_with(ending))
      return std::string(name.substr(0, name.size() - ending.size())).append(other);
  }
  return "";
}

// For what fails from `lowest` on, where `before` is the next lower value that was seen.
int64_t limit_below(int64_t lowest, int64_t before) {
  if (lowest < 2) return lowest - 1;
  const auto round = static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(lowest - 1)));
  return round >= before ? round : lowest - 1;
}

double bits_of_limit(int64_t limit) {
  if (limit >= -1 && limit <= 1) return 0;
  return std::has_single_bit(static_cast<uint64_t>(limit)) ? kRoundLimitBits : kOddLimitBits;
}

}  // namespace

bool Test::accepts(int64_t value) const {
  switch (relation) {
    case Relation::Is: return std::ranges::count(values, value) > 0;
    case Relation::IsNot: return std::ranges::count(values, value) == 0;
    case Relation::Above: return value > values.front();
    case Relation::Below: return value < values.front();
    case Relation::NoMultipleOf: return value % values.front() != 0;
    default: return false;
  }
}

bool Test::holds(const Row& row) const {
  const auto found = std::ranges::lower_bound(row, column, {}, &Feature::column);
  if (found == row.end() || found->column != column) return relation == Relation::Absent;
  return accepts(found->value);
}

void Columns::add(Row& row, Kind kind, std::string name, double bits, int64_t value) {
  // An option has a label for some values and a number for others.
  const auto [found, fresh] =
      positions_.try_emplace(kind == Kind::Label ? name + "=" : name, columns_.size());
  if (fresh) columns_.push_back({kind, std::move(name), bits});
  row.push_back({found->second, value});
}

int64_t Columns::label(std::string_view text) {
  const auto [found, fresh] = label_positions_.try_emplace(std::string(text), labels_.size());
  if (fresh) labels_.emplace_back(text);
  return found->second;
}

void Columns::add_name(Row& row, std::string_view name, std::string_view type) {
  const std::vector<std::string_view> parts = split_at('/', name);
  for (size_t i = 1; i < std::min(parts.size(), kMostNameParts); ++i) {
    if (parts[i].empty() || (!type.empty() && parts[i].starts_with(type))) continue;
    const bool is_last = i + 1 == parts.size();
    const size_t head = parts[i].find_first_of(",=+");
    const bool is_plain = head == std::string_view::npos;
    add(row, Kind::Name, "*/" + glob_of_text(parts[i]) + (is_last ? "" : "/*"),
        is_last ? kVariationBits : kNameBits + (is_plain ? 0 : kOneNumberBits), 1);
    if (!is_plain) {
      add(row, Kind::Name, "*/" + glob_of_text(parts[i].substr(0, head + 1)) + "*", kNameBits, 1);
    }
  }
}

Row Columns::row_of(std::string_view name, const CaseFacts& facts) {
  Row row;
  if (!facts.type.empty()) add(row, Kind::Type, "type", kTypeBits, label(facts.type));
  add_name(row, name, facts.type);
  const std::vector<Option> options = options_in(facts);
  std::map<std::string_view, std::pair<int, int64_t>> families;  // How many, and the highest.
  for (const auto& [option, value] : options) {
    const std::string key = std::string(kOptionKey).append(option);
    const auto number = number_in(value);
    if (!number) {
      add(row, Kind::Label, key, kLabelBits, label(value));
      continue;
    }
    if (option.starts_with(kWithOption)) {
      add(row, Kind::With, key, kOptionBits, 1);
      continue;
    }
    const bool is_of_shapes =
        std::ranges::count(kCommonOptions, option) > 0 && !is_shape_flag(option);
    add(row, Kind::Number, key, is_of_shapes ? kShapeBits : kOptionBits, *number);
    if (const std::string_view family = family_of(option); !family.empty() && !is_of_shapes) {
      auto& [count, highest] = families[family];
      count += family.ends_with('.') ? 2 : 1;  // A list is a family whatever its length.
      highest = std::max(highest, *number);
    }
    const auto other = std::ranges::find(options, counterpart_of(option), &Option::name);
    if (other == options.end()) continue;
    add(row, Kind::Pair, fmt::format("{}!={}{}", key, kOptionKey, other->name), kSeveralOptionsBits,
        other->value == value ? 0 : 1);
  }
  for (const auto& [start, family] : families) {
    if (family.first < 2) continue;
    add(row, Kind::Family, fmt::format("{}{}*", kOptionKey, start), kSeveralOptionsBits,
        family.second);
  }
  std::ranges::sort(row, {}, &Feature::column);
  const auto is_repeated = [](const Feature& a, const Feature& b) { return a.column == b.column; };
  row.erase(std::unique(row.begin(), row.end(), is_repeated), row.end());
  return row;
}

bool Columns::is_plain(const Test& test) const {
  const Column& column = columns_[test.column];
  return column.kind == Kind::Number ? is_shape_flag(column.name) && test.values.front() == 1
                                     : test.bits <= kLabelBits;
}

std::string_view Columns::other_op(const Test& test) const {
  return std::string_view(columns_[test.column].name)
      .substr(kOptionKey.size() + kWithOption.size());
}

std::vector<Test> Columns::label_tests(uint32_t column, std::span<const Bin> bins) const {
  const double bits = columns_[column].bits;
  std::vector<Bin> worst_first(bins.begin(), bins.end());
  std::ranges::stable_sort(worst_first, [](const Bin& a, const Bin& b) {
    return a.failed * b.passed > b.failed * a.passed;
  });
  std::vector<Test> tests;
  // Floats and integers take different paths, so one list of types does not hold both.
  std::array<Test, 2> failing;
  failing.fill({column, Relation::Is, {}, bits - kFurtherLabelBits});
  for (const Bin& bin : worst_first) {
    const std::string& label = labels_[bin.value];
    if (bin.failed == 0) {
      if (label == "invalid") tests.push_back({column, Relation::IsNot, {bin.value}, kValidBits});
      continue;
    }
    tests.push_back({column, Relation::Is, {bin.value}, bits});
    const bool is_float = label == "relaxed" || label.find("float") != std::string::npos;
    Test& list = failing.at(columns_[column].kind == Kind::Type && is_float ? 1 : 0);
    list.values.push_back(bin.value);
    list.bits += kFurtherLabelBits;
    if (list.values.size() > 1 && list.values.size() <= kMostLabelsListed) tests.push_back(list);
  }
  Test others{column, Relation::IsNot, {}, bits - kFurtherLabelBits + kNegationBits};
  while (worst_first.size() > 1 && others.values.size() < kMostLabelsLeftOut) {
    others.values.push_back(worst_first.back().value);
    others.bits += kFurtherLabelBits;
    worst_first.pop_back();
    tests.push_back(others);
  }
  for (Test& test : tests) std::ranges::sort(test.values);
  return tests;
}

std::vector<Test> Columns::number_tests(uint32_t column, std::span<const Bin> bins) const {
  const double bits = columns_[column].bits;
  std::vector<Test> tests;
  for (size_t i = 0; i < bins.size(); ++i) {
    const int64_t value = bins[i].value;
    const bool is_flag = value == 0 || value == 1;
    if (bins[i].failed == 0) {
      tests.push_back(
          {column, Relation::IsNot, {value}, bits + (is_flag ? kNegationBits : kOddLimitBits)});
      continue;
    }
    tests.push_back({column, Relation::Is, {value}, bits + (is_flag ? 0 : kOneNumberBits)});
    if (i > 0) {
      const int64_t limit = limit_below(value, bins[i - 1].value);
      tests.push_back({column, Relation::Above, {limit}, bits + bits_of_limit(limit)});
    }
    if (i + 1 < bins.size()) {
      tests.push_back(
          {column, Relation::Below, {value + 1}, bits + kNegationBits + bits_of_limit(value)});
    }
  }
  Test few{column, Relation::Is, {}, bits + kOddLimitBits};
  for (const Bin& bin : bins) {
    if (bin.failed == 0) continue;
    few.values.push_back(bin.value);
    few.bits += kFurtherLabelBits;
  }
  if (few.values.size() > 1 && few.values.size() <= kMostNumbersListed) tests.push_back(few);
  for (const int width : {4, 8, 16, 32}) {
    if (bins.back().value > 2 * width && !columns_[column].name.ends_with("rank")) {
      tests.push_back({column, Relation::NoMultipleOf, {width}, bits + kRemainderBits});
    }
  }
  return tests;
}

std::vector<Test> Columns::tests_for(uint32_t column, std::span<const Bin> bins) const {
  const double bits = columns_[column].bits;
  const Test is_set{column, Relation::Is, {1}, bits};
  switch (columns_[column].kind) {
    case Kind::Number: return number_tests(column, bins);
    case Kind::Name:
      return {bins.front().failed > 0
                  ? is_set
                  : Test{column, Relation::Absent, {}, bits + 2 * kNegationBits}};
    case Kind::With:
    case Kind::Pair: return {is_set};
    case Kind::Family:
      return {{column, Relation::Above, {0}, bits}, {column, Relation::Above, {1}, bits}};
    default: return label_tests(column, bins);
  }
}

std::string Columns::text(const Test& test) const {
  const auto& [kind, name, bits] = columns_[test.column];
  if (kind == Kind::Pair) return name;
  if (kind == Kind::Name) {
    return (test.relation == Relation::Absent ? "name!=" : "name=") + quoted_glob(name);
  }
  std::vector<std::string> values;
  values.reserve(test.values.size());
  for (const int64_t value : test.values) {
    values.push_back(kind == Kind::Type || kind == Kind::Label ? labels_[value]
                                                               : std::to_string(value));
  }
  if (test.relation == Relation::NoMultipleOf) return fmt::format("{}%{}!=0", name, values.front());
  constexpr std::array kSigns = {"=", "!=", ">", "<"};
  std::ranges::sort(values);
  return fmt::format("{}{}{}", name, kSigns.at(static_cast<size_t>(test.relation)),
                     fmt::join(values, ","));
}

}  // namespace nnconform::causes
