#include "harness/gate/update.h"

#include <algorithm>
#include <map>
#include <set>

#include "harness/gate/draft.h"
#include "harness/gate/shorten.h"
#include "harness/gate/words.h"
#include "harness/report/escape.h"

namespace nnconform {
namespace {

constexpr std::string_view kUnexplained = "Not explained yet.";
constexpr size_t kLongestMadeReason = 160;

// The driver's own words, without what tells one operation's from another's.
std::string reason_given(const Result& result) {
  std::string reason = result.verdict.message.substr(0, result.verdict.message.find('\n'));
  if (reason.starts_with(result.op + ": ")) reason.erase(0, result.op.size() + 2);
  const size_t op = result.op.empty() ? std::string::npos : (" " + reason).find(" " + result.op);
  if (op != std::string::npos &&
      std::min(reason.find_first_of(" ,.:;", op), reason.size()) == op + result.op.size()) {
    reason.replace(op, result.op.size(), "this operation");
  }
  reason = trimmed(clipped(visible(reason), kLongestMadeReason));
  return reason.empty() ? "The driver gives no reason." : reason;
}

std::vector<Term> environment_of(const Entry& entry) {
  std::vector<Term> terms = entry.selector.terms;
  std::erase_if(terms, [](const Term& term) { return !term.is_environment(); });
  return terms;
}

Entry without_ops(Entry entry, const std::set<std::string>& ops) {
  std::vector<Term>& terms = entry.selector.terms;
  const auto list = std::find_if(terms.begin(), terms.end(),
                                 [](const Term& term) { return term.key == Term::Key::Op; });
  if (list == terms.end()) {
    terms.push_back(op_term({ops.begin(), ops.end()}, Term::Relation::IsNot));
    return entry;
  }
  std::vector<std::string> values = list->values;
  std::erase_if(values, [&](const std::string& op) { return ops.contains(op); });
  if (list->relation == Term::Relation::IsNot) values.insert(values.end(), ops.begin(), ops.end());
  *list = op_term(std::move(values), list->relation);
  return entry;
}

class Updater {
 public:
  Updater(const Baseline& baseline, const RunRecord& record) : draft_(baseline, record) {}

  // By rank, since an entry need only be right about what those above it leave.
  Baseline update() && {
    remove_wrong([](const Entry& entry) { return entry.selector.names_one_case(); });
    for (const Status status :
         {Status::Pass, Status::Unsupported, Status::Crash, Status::Timeout, Status::Fail}) {
      remove_wrong([&](const Entry& entry) {
        return !entry.selector.names_one_case() && entry.statuses.is_only(status);
      });
      if (status != Status::Pass) add_missing(status);
    }
    override_what_is_left();
    remove_unused();
    shorten(draft_);
    remove_unused();
    return draft_.baseline();
  }

 private:
  void remove_wrong(const std::function<bool(const Entry&)>& is_due) {
    const std::vector<Ruling> rulings = draft_.rulings();
    std::vector<Entry> narrowed;
    draft_.remove_if([&](size_t position) {
      const Entry& entry = draft_.entries()[position];
      if (entry.is_flaky() || !is_due(entry)) return false;
      const ResultList decided = draft_.decided_by(position, rulings);
      std::set<std::string> wrong_ops;
      for (const size_t result : decided) {
        if (!entry.statuses.has(draft_.status(result)))
          wrong_ops.insert(draft_.results()[result].op);
      }
      if (wrong_ops.empty()) return false;
      if (!draft_.is_within_run(position)) {
        if (!draft_.scope().is_whole_ops() || !draft_.results().record().is_built_in())
          return false;
        narrowed.push_back(without_ops(entry, wrong_ops));
      }
      bequeath(entry, decided);
      return true;
    });
    for (Entry& entry : narrowed) {
      const Term* ops = entry.selector.find(Term::Key::Op);
      if (ops == nullptr || !ops->values.empty()) draft_.add(std::move(entry));
    }
  }

  // Its reason still stands for the cases that go on as before, or fail in another way.
  void bequeath(const Entry& entry, const ResultList& decided) {
    for (const size_t result : decided) {
      if (explains(entry, result)) heirs_.emplace(result, removed_.size());
    }
    removed_.push_back(entry);
  }

  bool explains(const Entry& entry, size_t result) const {
    const StatusSet& statuses = entry.statuses;
    if (!is_failure(draft_.results()[result].verdict.status))
      return statuses.has(draft_.status(result));
    return statuses.has(Status::Fail) || statuses.has(Status::Crash) ||
           statuses.has(Status::Timeout);
  }

  void add_missing(Status status) {
    const std::vector<Ruling> rulings = draft_.rulings();
    std::map<size_t, ResultList> inherited;  // By removed entry.
    ResultList fresh;
    for (size_t result = 0; result < rulings.size(); ++result) {
      if (draft_.status(result) != status || rulings[result].rank >= pattern_rank(status)) continue;
      const auto heir = heirs_.find(result);
      (heir == heirs_.end() ? fresh : inherited[heir->second]).push_back(result);
    }
    for (const auto& [position, needed] : inherited) {
      Entry& removed = removed_[position];
      auto patterns = draft_.patterns_for(needed, rulings, status == Status::Unsupported,
                                          environment_of(removed));
      for (Entry& entry : draft_.entries_for(std::move(patterns), status, removed.section)) {
        entry.comment = std::exchange(removed.comment, "");
        draft_.add(std::move(entry));
      }
    }
    if (fresh.empty()) return;
    std::map<std::string, std::vector<Pattern>> by_reason;
    for (Pattern& pattern : draft_.patterns_for(fresh, rulings, true)) {
      const std::string reason = commonest_reason(pattern.needed);
      by_reason[reason].push_back(std::move(pattern));
    }
    for (auto& [reason, patterns] : by_reason) {
      const size_t section = draft_.section_for(reason);
      for (Entry& entry : draft_.entries_for(std::move(patterns), status, section)) {
        draft_.add(std::move(entry));
      }
    }
  }

  std::string commonest_reason(const ResultList& results) const {
    if (draft_.results()[results.front()].verdict.status != Status::Unsupported) {
      return std::string(kUnexplained);
    }
    std::map<std::string, size_t> counts;
    for (const size_t result : results) ++counts[reason_given(draft_.results()[result])];
    const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
    return std::max_element(counts.begin(), counts.end(), is_rarer)->first;
  }

  // For flaky cases, and those under a wrong entry that has to stay for cases outside the run.
  void override_what_is_left() {
    const std::vector<Ruling> rulings = draft_.rulings();
    for (size_t position = 0; position < rulings.size(); ++position) {
      const Result& result = draft_.results()[position];
      Ruling ruling = rulings[position];
      const StatusSet status = StatusSet::of(draft_.status(position));
      if (!ruling.statuses.has(draft_.status(position))) {
        draft_.add({status, selector_of_one(result), section_of(position, ruling)});
        ruling.statuses = status;
      }
      if (ruling.outcome_of(result) > Outcome::Expected) {
        draft_.add({{}, selector_of_one(result), section_of(position, ruling)});
      }
    }
  }

  size_t section_of(size_t result, const Ruling& ruling) {
    if (const auto heir = heirs_.find(result); heir != heirs_.end()) {
      return removed_[heir->second].section;
    }
    const Entry* deciding = ruling.entry ? &draft_.entries()[*ruling.entry] : nullptr;
    const bool passes = draft_.results()[result].verdict.status == Status::Pass;
    if (deciding != nullptr && (passes || explains(*deciding, result))) return deciding->section;
    return draft_.section_for(commonest_reason({result}));
  }

  void remove_unused() {
    const std::vector<Ruling> rulings = draft_.rulings();
    std::set<std::string> seen;
    draft_.remove_if([&](size_t position) {
      const Entry& entry = draft_.entries()[position];
      if (!seen.insert(entry.text()).second && entry.line == 0) return true;
      return draft_.is_within_run(position) &&
             !is_in_use(entry, draft_.matches(position), rulings, draft_.results());
    });
  }

  Draft draft_;
  std::vector<Entry> removed_;
  std::map<size_t, size_t> heirs_;  // For a result, the removed entry whose reason it keeps.
};

}  // namespace

std::string updated_baseline(const Baseline& baseline, const RunRecord& record) {
  return format_baseline(baseline, Updater(baseline, record).update());
}

}  // namespace nnconform
