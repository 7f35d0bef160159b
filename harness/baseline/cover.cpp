#include "harness/baseline/cover.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "harness/baseline/suggestions.h"
#include "harness/terms/words.h"

namespace nnconform {
namespace {

constexpr size_t kMostExceptions = 3;
constexpr size_t kMostExcludedOps = 4;
constexpr size_t kLongestJoinedSelector = 86;
// A pattern with fewer results to try is cheaper to try again than to remember.
constexpr size_t kWorthRemembering = 32;

// Fewer cases than this may share an option by chance, which would make a misleading entry.
constexpr int64_t kLeastCasesForOption = 4;

class Coverer {
 public:
  Coverer(const std::function<Role(size_t)>& role_of, const Terms& extra,
          const ResultIndex& results, const RunScope& scope)
      : role_of_(role_of), extra_(extra), results_(results), scope_(scope) {}

  std::vector<Pattern> cover(const ResultList& needed) {
    for (const size_t position : needed) needed_ops_.insert(results_[position].op);
    std::vector<Pattern> chosen;
    for (const size_t position : needed) {
      if (times_covered_.contains(position)) continue;
      chosen.push_back(best_for(position, needed));
      for (const size_t each : chosen.back().needed) ++times_covered_[each];
    }
    std::stable_sort(chosen.begin(), chosen.end(), [](const Pattern& a, const Pattern& b) {
      return a.needed.size() < b.needed.size();
    });
    std::erase_if(chosen, [&](const Pattern& pattern) { return drop_if_redundant(pattern); });
    for (Pattern& pattern : chosen) {
      std::erase_if(pattern.needed, [&](size_t each) { return times_covered_[each] > 1; });
    }
    return chosen;
  }

 private:
  Pattern best_for(size_t position, const ResultList& needed) {
    Pattern best{selector_of_one(results_[position], extra_), {position}};
    if (!scope_.is_known()) return best;
    double best_gain = 1;
    for (const Terms& terms : suggestions(results_[position])) {
      Selector selector = scope_.confined({joined(terms, extra_)});
      if (!may_gain_more(selector, needed, best_gain)) continue;
      const std::optional<Pattern>& pattern = tried(std::move(selector));
      if (!pattern ||
          !std::binary_search(pattern->needed.begin(), pattern->needed.end(), position)) {
        continue;
      }
      const auto fresh = std::count_if(pattern->needed.begin(), pattern->needed.end(),
                                       [&](size_t each) { return !times_covered_.contains(each); });
      const double gain =
          static_cast<double>(fresh) / static_cast<double>(1 + pattern->exceptions.size());
      const auto is_option = [](const Term& term) { return term.key == Term::Key::Option; };
      const bool by_chance =
          fresh < kLeastCasesForOption && std::any_of(terms.begin(), terms.end(), is_option);
      if (gain <= best_gain || by_chance) continue;
      best_gain = gain;
      best = *pattern;
    }
    return best;
  }

  // Spares a walk through a long run for each of many short lists.
  bool may_gain_more(const Selector& selector, const ResultList& needed, double gain) const {
    const auto matches = [&](size_t each) {
      return selector.matches(results_[each], results_.record());
    };
    return needed.size() >= kWorthRemembering ||
           static_cast<double>(std::count_if(needed.begin(), needed.end(), matches)) > gain;
  }

  const std::optional<Pattern>& tried(Selector selector) {
    if (results_.shortlist(selector).size() < kWorthRemembering) {
      last_ = attempt(std::move(selector));
      return last_;
    }
    const auto [known, fresh] = remembered_.try_emplace(selector.text());
    if (fresh) known->second = attempt(std::move(selector));
    return known->second;
  }

  // Nothing if it matches what it must not, even with exceptions or without a few operations.
  std::optional<Pattern> attempt(Selector selector) const {
    const size_t most_excluded = selector.find(Term::Key::Op) != nullptr
                                     ? 0
                                     : std::min(kMostExcludedOps, needed_ops_.size() / 2);
    Pattern pattern;
    std::set<std::string> wrong_ops;
    bool forbidden = false;
    for (const size_t position : results_.shortlist(selector)) {
      if (!selector.matches(results_[position], results_.record())) continue;
      const Role role = role_of_(position);
      if (role == Role::Free) continue;
      (role == Role::Needed ? pattern.needed : pattern.exceptions).push_back(position);
      if (role != Role::Needed) wrong_ops.insert(results_[position].op);
      forbidden =
          forbidden || role == Role::Forbidden || pattern.exceptions.size() > kMostExceptions;
      if (forbidden && wrong_ops.size() > most_excluded) return std::nullopt;
    }
    std::sort(pattern.needed.begin(), pattern.needed.end());
    pattern.selector = std::move(selector);
    return forbidden ? without_ops(std::move(pattern), wrong_ops) : pattern;
  }

  std::optional<Pattern> without_ops(Pattern pattern, const std::set<std::string>& ops) const {
    std::erase_if(pattern.needed, [&](size_t each) { return ops.contains(results_[each].op); });
    std::unordered_set<std::string_view> kept;
    for (const size_t each : pattern.needed) kept.insert(results_[each].op);
    const auto has_spec = [](const std::string& op) { return spelled_op(op).has_value(); };
    // With few operations left, it is clearer to name those.
    if (kept.size() <= 2 * ops.size() || !std::all_of(ops.begin(), ops.end(), has_spec)) {
      return std::nullopt;
    }
    pattern.exceptions.clear();
    pattern.selector.terms.push_back(op_term({ops.begin(), ops.end()}, Term::Relation::IsNot));
    return pattern;
  }

  bool drop_if_redundant(const Pattern& pattern) {
    const auto has_another = [&](size_t each) { return times_covered_[each] > 1; };
    if (!std::all_of(pattern.needed.begin(), pattern.needed.end(), has_another)) return false;
    for (const size_t each : pattern.needed) --times_covered_[each];
    return true;
  }

  const std::function<Role(size_t)>& role_of_;
  const Terms& extra_;
  const ResultIndex& results_;
  const RunScope& scope_;
  std::unordered_set<std::string_view> needed_ops_;
  std::unordered_map<size_t, int> times_covered_;
  std::unordered_map<std::string, std::optional<Pattern>> remembered_;
  std::optional<Pattern> last_;
};

}  // namespace

Selector selector_of_one(const Result& result, const std::vector<Term>& extra) {
  return {joined({name_term(glob_of_text(result.name))}, extra)};
}

std::vector<Pattern> cover(const ResultList& needed, const std::function<Role(size_t)>& role_of,
                           const std::vector<Term>& extra, const ResultIndex& results,
                           const RunScope& scope) {
  return Coverer(role_of, extra, results, scope).cover(needed);
}

std::vector<Selector> join_ops(std::vector<Selector> selectors) {
  std::sort(selectors.begin(), selectors.end(), [](const Selector& a, const Selector& b) {
    const Term* first = a.find(Term::Key::Op);
    const Term* second = b.find(Term::Key::Op);
    return second != nullptr && (first == nullptr || first->text < second->text);
  });
  std::vector<Selector> lines;
  std::map<std::string, size_t> open;  // By their text without the operation.
  for (Selector& selector : selectors) {
    if (const Term* op = selector.find(Term::Key::Op)) {
      const size_t place = op - selector.terms.data();
      Selector rest = selector;
      rest.terms[place].text = "op=";
      const auto [last, fresh] = open.try_emplace(rest.text());
      if (!fresh && lines[last->second].text().size() + op->text.size() <= kLongestJoinedSelector) {
        Term& list = lines[last->second].terms[place];
        list.values.insert(list.values.end(), op->values.begin(), op->values.end());
        list = op_term(list.values);
        continue;
      }
      last->second = lines.size();
    }
    lines.push_back(std::move(selector));
  }
  return lines;
}

}  // namespace nnconform
