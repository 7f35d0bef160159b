#include "harness/causes/rules.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "harness/terms/words.h"

namespace nnconform::causes {
namespace {

constexpr size_t kMostTests = 4;
constexpr size_t kMostParts = 8;
constexpr double kPartBits = 2;
// A fault that depends on the parameters alone fails nearly every such case.
constexpr double kLeastShareOfPart = 0.6;
// A fault that data can hide has corners in which it always shows. So parts must be much better
// than one rule, unless that rule says little.
constexpr double kClearlyShorter = 0.5;
constexpr double kShareOfWeakRule = 0.4;
constexpr double kLeastBitsOverWeakRule = 4;
// Any few passes share some odd extent or name. Leaving them out is worth a test that costs more
// than this only if the rule is then exact.
constexpr double kBitsOfPlainTest = 6.5;
constexpr size_t kPassesByChance = 5;

Rows where(const Test& test, Rows rows) {
  std::erase_if(rows, [&](const Row* row) { return !test.holds(*row); });
  return rows;
}

double cost_of(const std::vector<Test>& tests) {
  double bits = 0;
  for (const Test& test : tests) bits += test.bits;
  return bits;
}

// For each column that a case has, the bins in the order of their values.
std::vector<std::pair<uint32_t, std::vector<Bin>>> bins_of(const Columns& columns,
                                                           const Rows& failed, const Rows& passed) {
  std::vector<std::pair<uint32_t, std::vector<Bin>>> all;
  std::vector<uint32_t> places(columns.size());  // From 1.
  const auto count = [&](const Rows& rows, size_t Bin::*counter) {
    for (const Row* row : rows) {
      for (const auto& [column, value] : *row) {
        if (places[column] == 0) {
          all.emplace_back(column, std::vector<Bin>());
          places[column] = all.size();
        }
        std::vector<Bin>& bins = all[places[column] - 1].second;
        auto bin = std::ranges::lower_bound(bins, value, {}, &Bin::value);
        if (bin == bins.end() || bin->value != value) bin = bins.insert(bin, {value});
        ++(*bin.*counter);
      }
    }
  };
  count(failed, &Bin::failed);
  count(passed, &Bin::passed);
  return all;
}

class RuleSearch {
 public:
  RuleSearch(const Columns& columns, const Rows& failed, const Rows& passed, bool keeps_all)
      : columns_(columns), failed_(failed), passed_(passed), keeps_all_(keeps_all) {}

  Rule best() const {
    Rule rule{.failed = failed_.size(), .passed = passed_.size()};
    Rows failed = failed_;
    Rows passed = passed_;
    Rule convincing = rule;
    while (rule.tests.size() < kMostTests && rule.passed > 0) {
      Rule longer = extended(rule, failed, passed);
      if (longer.tests.size() == rule.tests.size()) break;
      const bool by_chance =
          longer.tests.back().bits > kBitsOfPlainTest &&
          rule.passed - longer.passed < std::max(kPassesByChance, rule.passed / 2);
      if (longer.passed == 0 || (!by_chance && convincing.tests == rule.tests)) convincing = longer;
      rule = std::move(longer);
      failed = where(rule.tests.back(), std::move(failed));
      passed = where(rule.tests.back(), std::move(passed));
    }
    return pruned(std::move(convincing));
  }

 private:
  double saving_of(size_t failed, size_t passed, double cost) const {
    const bool is_richer = failed * passed_.size() > passed * failed_.size();
    if (!is_richer || (keeps_all_ && failed < failed_.size())) return -cost;
    return bits_to_tell(failed_.size(), passed_.size()) - bits_to_tell(failed, passed) -
           bits_to_tell(failed_.size() - failed, passed_.size() - passed) - cost;
  }

  Rule extended(const Rule& rule, const Rows& failed, const Rows& passed) const {
    Rule best = rule;
    const double cost = cost_of(rule.tests);
    for (const auto& [column, bins] : bins_of(columns_, failed, passed)) {
      for (const Test& test : columns_.tests_for(column, bins)) {
        Bin inside{};
        if (test.relation == Test::Relation::Absent) {
          inside = {0, failed.size() - bins.front().failed, passed.size() - bins.front().passed};
        }
        for (const Bin& bin : bins) {
          if (!test.accepts(bin.value)) continue;
          inside.failed += bin.failed;
          inside.passed += bin.passed;
        }
        const double saving = saving_of(inside.failed, inside.passed, cost + test.bits);
        if (saving <= best.saving) continue;
        best = {rule.tests, inside.failed, inside.passed, saving};
        best.tests.push_back(test);
      }
    }
    return best;
  }

  // An early test may only have stood in for later ones.
  Rule pruned(Rule rule) const {
    for (int64_t i = std::ssize(rule.tests) - 2; i >= 0; --i) {
      Rule shorter = rule;
      shorter.tests.erase(shorter.tests.begin() + i);
      const auto holds = [&](const Row* row) { return shorter.holds(*row); };
      shorter.failed = std::ranges::count_if(failed_, holds);
      shorter.passed = std::ranges::count_if(passed_, holds);
      shorter.saving = saving_of(shorter.failed, shorter.passed, cost_of(shorter.tests));
      if (shorter.saving >= rule.saving) rule = std::move(shorter);
    }
    return rule;
  }

  const Columns& columns_;
  const Rows& failed_;
  const Rows& passed_;
  bool keeps_all_;
};

double length_of(const std::vector<Part>& parts) {
  double bits = 0;
  for (const Part& part : parts) {
    bits += kPartBits + cost_of(part.rule.tests) + bits_to_tell(part.rule.failed, part.rule.passed);
  }
  return bits;
}

std::vector<Part> split_some(const Columns& columns, const Rows& all_failed,
                             const std::vector<size_t>& members, const Rows& passed, size_t most) {
  const auto rows_of = [&](const std::vector<size_t>& some) {
    Rows rows;
    rows.reserve(some.size());
    for (const size_t member : some) rows.push_back(all_failed[member]);
    return rows;
  };
  const Rows failed = rows_of(members);
  std::vector<Part> whole = {{common_rule(columns, failed, passed), members}};
  if (most == 1 || members.size() < 3) return whole;
  Part first{strongest_rule(columns, failed, passed)};
  if (first.rule.failed == failed.size() || first.rule.failed < 2 ||
      first.rule.failing_share() < kLeastShareOfPart) {
    return whole;
  }
  std::vector<size_t> rest;
  for (const size_t member : members) {
    (first.rule.holds(*all_failed[member]) ? first.members : rest).push_back(member);
  }
  std::vector<Part> parts = split_some(columns, all_failed, rest, passed, most - 1);
  parts.insert(parts.begin(), std::move(first));

  const Rule& common = whole.front().rule;
  const double gain = length_of(whole) - length_of(parts);
  const bool is_clearer = gain > kClearlyShorter * length_of(whole);
  const bool says_more = common.failing_share() < kShareOfWeakRule &&
                         gain > std::max(common.saving / 2, kLeastBitsOverWeakRule);
  return is_clearer || says_more ? parts : whole;
}

}  // namespace

bool Rule::holds(const Row& row) const {
  return std::ranges::all_of(tests, [&](const Test& test) { return test.holds(row); });
}

double Rule::failing_share() const {
  return failed == 0 ? 0 : static_cast<double>(failed) / static_cast<double>(failed + passed);
}

double bits_to_tell(size_t failed, size_t passed) {
  if (failed == 0 || passed == 0) return 0;
  const auto all = static_cast<double>(failed + passed);
  const auto bits = [&](double some) { return some * std::log2(all / some); };
  return bits(static_cast<double>(failed)) + bits(static_cast<double>(passed));
}

Rule common_rule(const Columns& columns, const Rows& failed, const Rows& passed) {
  return RuleSearch(columns, failed, passed, true).best();
}

Rule strongest_rule(const Columns& columns, const Rows& failed, const Rows& passed) {
  return RuleSearch(columns, failed, passed, false).best();
}

std::vector<Part> split(const Columns& columns, const Rows& failed, const Rows& passed) {
  std::vector<size_t> all(failed.size());
  std::iota(all.begin(), all.end(), 0);
  return split_some(columns, failed, all, passed, kMostParts);
}

std::optional<Selector> selector_of(const Columns& columns, const Rule& rule,
                                    const std::vector<std::string>& ops) {
  const auto has_spec = [](const std::string& op) { return spelled_op(op).has_value(); };
  if (!std::ranges::all_of(ops, has_spec)) return std::nullopt;
  Selector selector{{op_term(ops)}};
  try {
    // Through text, so that the condition means here what it means in a baseline.
    for (const Test& test : rule.tests) {
      std::string text = columns.text(test);
      const bool is_first_name = text.starts_with("name=") && !text.ends_with('"') &&
                                 selector.find(Term::Key::Name) == nullptr;
      if (is_first_name) text.erase(0, text.find('=') + 1);
      selector.terms.push_back(parse_term(text));
    }
  } catch (const FormatError&) {
    return std::nullopt;
  }
  return selector;
}

}  // namespace nnconform::causes
