#include "harness/causes/baseline_lines.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "harness/baseline/cover.h"
#include "harness/terms/name_list.h"

namespace nnconform::causes {
namespace {

constexpr size_t kRoomForNames = 160;
// Fewer may share a term by chance, which would make a misleading entry.
constexpr size_t kLeastCasesForPattern = 4;
constexpr size_t kCasesForEachException = 6;
// An error that is this many times the usual one would loosen a pattern for all its other cases.
constexpr double kOutlierRatio = 1000;

Allowance allowance_for(const Result& result) {
  Allowance allows = Allowance::recording(result.verdict.status, result.verdict.failure);
  for (const Status attempt : result.attempts) {
    const Allowance more = Allowance::recording(attempt, result.verdict.failure);
    if (more.kinds.any()) {
      allows.kinds = more.kinds;
      allows.error_below = more.error_below;
    }
    allows.statuses.bits |= more.statuses.bits;
  }
  return allows;
}

class LineWriter {
 public:
  LineWriter(Census& census, const ResultList& members)
      : census_(census), members_(members), scope_(census.record(), Baseline()) {}

  std::vector<std::string> lines(const Selector& condition) && {
    std::map<std::string, ResultList> by_statuses;
    for (const size_t member : members_) {
      by_statuses[allowance_for(census_[member]).status_text()].push_back(member);
    }
    for (const auto& [statuses, alike] : by_statuses) {
      const double largest_usual = kOutlierRatio * middle_limit(alike);
      std::set<size_t> by_name;
      left_.clear();
      for (const size_t each : alike)
        (limit_of(each) > largest_usual ? by_name : left_).insert(each);
      allows_ = allowance_of(left_);
      add_patterns(condition);
      by_name.merge(left_);
      for (const auto& some : of_like_failures(by_name)) add_names(allowance_of(some), some);
    }
    add_names({StatusSet::of(Status::Pass)}, exceptions_);
    return std::move(lines_);
  }

 private:
  // 0 for a failure that has no size, such as a bias. It sets no limit for those beside it.
  double limit_of(size_t member) const {
    const double limit = allowance_for(census_[member]).error_below;
    return census_[member].verdict.failure.size == 0 && !std::isfinite(limit) ? 0 : limit;
  }

  double middle_limit(const ResultList& some) const {
    std::vector<double> limits;
    for (const size_t each : some) {
      if (limit_of(each) > 0) limits.push_back(limit_of(each));
    }
    std::ranges::sort(limits);
    return limits.empty() ? 0 : limits[(limits.size() - 1) / 2];
  }

  Allowance allowance_of(const std::set<size_t>& some) const {
    Allowance allows = allowance_for(census_[*some.begin()]);
    double limit = 0;
    for (const size_t each : some) {
      allows.kinds |= allowance_for(census_[each]).kinds;
      limit = std::max(limit, limit_of(each));
    }
    if (limit > 0) allows.error_below = limit;
    return allows;
  }

  // Sets that can share an entry, and be held about as strictly as by one each.
  std::vector<std::set<size_t>> of_like_failures(const std::set<size_t>& some) const {
    std::set<std::tuple<uint64_t, double, size_t>> in_order;
    for (const size_t each : some) {
      in_order.emplace(allowance_for(census_[each]).kinds.to_ullong(), limit_of(each), each);
    }
    std::vector<std::set<size_t>> sets;
    uint64_t kinds_of_set = 0;
    double least_of_set = 0;
    for (const auto& [kinds, limit, each] : in_order) {
      if (sets.empty() || kinds != kinds_of_set || limit > kLooseLimitRatio * least_of_set) {
        sets.emplace_back();
        kinds_of_set = kinds;
        least_of_set = limit;
      }
      sets.back().insert(each);
    }
    return sets;
  }

  bool can_take_pattern(size_t member) const {
    return census_.standing(member) != Standing::AgainstEntry && !census_[member].flaky();
  }

  // The pattern would excuse this failure of another group, or overrule the entry for it.
  bool disturbs(size_t other) const {
    const Verdict& verdict = census_[other].verdict;
    if (census_.passed(other) || std::ranges::binary_search(members_, other)) return false;
    const Entry pattern{allows_};
    if (pattern.rank() != pattern_rank(verdict.status))
      return pattern.rank() > pattern_rank(verdict.status);
    return census_.standing(other) != Standing::Expected &&
           (verdict.status != Status::Fail || allows_.excuses(verdict.failure));
  }

  std::optional<Selector> fitted(const ResultList& some) {
    if (some.size() < kLeastCasesForPattern) return std::nullopt;
    return census_.condition_of(
        some, [&](size_t each) { return census_.passed(each) || disturbs(each); });
  }

  bool try_pattern(const std::optional<Selector>& condition) {
    if (!condition || condition->terms.empty()) return false;
    Selector selector = scope_.confined(*condition);
    ResultList covered;
    ResultList exceptions;
    for (const size_t each : census_.matching(selector)) {
      if (disturbs(each)) return false;
      if (census_.passed(each)) exceptions.push_back(each);
      if (left_.contains(each) && can_take_pattern(each)) covered.push_back(each);
    }
    if (covered.size() < std::max<size_t>(2, kCasesForEachException * exceptions.size()))
      return false;
    for (const size_t each : covered) left_.erase(each);
    exceptions_.insert(exceptions.begin(), exceptions.end());
    patterns_.push_back(std::move(selector));
    return true;
  }

  void add_patterns(const Selector& condition) {
    try_pattern(condition);
    // Within an operation, graphs have other options than cases of it alone.
    std::map<std::pair<std::string, bool>, ResultList> by_op;
    for (const size_t each : left_) {
      if (can_take_pattern(each)) by_op[{census_[each].op, census_.is_graph(each)}].push_back(each);
    }
    for (const auto& [op, some] : by_op) try_pattern(fitted(some));
    for (Selector& selector : join_ops(std::exchange(patterns_, {}))) {
      lines_.push_back(Entry{allows_, std::move(selector)}.text());
    }
  }

  void add_names(const Allowance& allows, const std::set<size_t>& positions) {
    std::vector<std::string> words;
    words.reserve(positions.size());
    for (const size_t each : positions) {
      words.push_back(with_bars_escaped(selector_of_one(census_[each]).text()));
    }
    for (const std::string& word : fold_names(std::move(words), kRoomForNames)) {
      lines_.push_back(allows.status_text() + " " + word + allows.terms_text());
    }
  }

  Census& census_;
  const ResultList& members_;
  RunScope scope_;
  std::vector<std::string> lines_;
  std::set<size_t> exceptions_;  // Cases that pass, and that a pattern matches.

  // Of the members with one status.
  Allowance allows_;
  std::set<size_t> left_;
  std::vector<Selector> patterns_;
};

}  // namespace

std::vector<std::string> baseline_lines(Census& census, const ResultList& members,
                                        const Selector& condition) {
  return LineWriter(census, members).lines(condition);
}

}  // namespace nnconform::causes
