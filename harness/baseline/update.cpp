#include "harness/baseline/update.h"

#include <algorithm>
#include <map>
#include <set>

#include "harness/baseline/baseline_driver.h"
#include "harness/baseline/draft.h"
#include "harness/baseline/shorten.h"
#include "harness/report/cause_line.h"
#include "harness/report/escape.h"
#include "harness/terms/words.h"

namespace nnconform {
namespace {

constexpr std::string_view kUnexplained = "Not explained yet.";
constexpr size_t kLongestMadeReason = 160;

// The driver's own words, without what tells one operation's from another's.
std::string reason_given(const Result& result) {
  const std::string_view message = result.verdict.message;
  const bool is_one_line = message.find('\n') == std::string_view::npos;
  std::string reason(is_one_line ? message : last_telling_line(message));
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
  std::erase_if(values, [&](const std::string& op) {
    return std::ranges::any_of(ops, [&](const auto& each) { return same_ignoring_case(each, op); });
  });
  if (list->relation == Term::Relation::IsNot) values.insert(values.end(), ops.begin(), ops.end());
  *list = op_term(std::move(values), list->relation);
  return entry;
}

class Updater {
 public:
  Updater(const Baseline& baseline, const RunRecord& record) : draft_(baseline, record) {}

  // By rank, since an entry need only be right about what those above it leave.
  Baseline update() && {
    remove_outdated([](const Entry& entry) { return entry.selector.names_one_case(); });
    for (const Status status :
         {Status::Pass, Status::Unsupported, Status::Crash, Status::Timeout, Status::Fail}) {
      remove_outdated([&](const Entry& entry) {
        return !entry.selector.names_one_case() && entry.allows.statuses.is_only(status);
      });
      if (status == Status::Unsupported) add_unsupported();
      if (is_failure(status)) add_failures(status);
    }
    override_what_is_left();
    remove_unused();
    shorten(draft_);
    remove_unused();
    return std::move(draft_).finish();
  }

 private:
  const Failure& failure_of(size_t result) const {
    return draft_.results()[result].verdict.failure;
  }

  bool is_outdated(size_t position, size_t result) const {
    const Entry& entry = draft_[position];
    const Status status = draft_.status(result);
    if (entry.allows.awaits_upgrade || !entry.allows.statuses.has(status)) return true;
    if (status != Status::Fail) return false;
    // A pattern of failures, or a limit with a comment, is someone's choice.
    const bool chosen = !entry.selector.names_one_case() ||
                        (entry.allows.kinds.any() && draft_.has_comment(position));
    return !entry.allows.excuses(failure_of(result)) ||
           (!chosen && entry.allows.is_loose_for(failure_of(result)));
  }

  void remove_outdated(const std::function<bool(const Entry&)>& is_due) {
    EntryList outdated;
    std::vector<Entry> narrowed;
    for (const size_t position : draft_.entries()) {
      const Entry& entry = draft_[position];
      if (entry.allows.is_flaky() || !is_due(entry)) continue;
      const ResultList decided = draft_.decided_by(position);
      std::set<std::string> wrong_ops;
      for (const size_t result : decided) {
        if (is_outdated(position, result)) wrong_ops.insert(draft_.results()[result].op);
      }
      if (wrong_ops.empty()) continue;
      if (!draft_.is_within_run(position)) {
        if (!draft_.scope().is_whole_ops() || !draft_.results().record().is_built_in()) continue;
        narrowed.push_back(without_ops(entry, wrong_ops));
        narrowed.back().place = entry.line;
      }
      bequeath(position, decided);
      outdated.push_back(position);
    }
    draft_.remove(outdated);
    for (Entry& entry : narrowed) {
      const Term* ops = entry.selector.find(Term::Key::Op);
      if (ops == nullptr || !ops->values.empty()) draft_.add(std::move(entry));
    }
  }

  // Its reason still stands for the cases that go on as before, or fail much as they did.
  void bequeath(size_t position, const ResultList& decided) {
    for (const size_t result : decided) {
      if (explains(draft_[position], result)) heirs_[result].push_back(position);
    }
  }

  bool explains(const Entry& entry, size_t result) const {
    const StatusSet& statuses = entry.allows.statuses;
    if (!is_failure(draft_.results()[result].verdict.status))
      return statuses.has(draft_.status(result));
    const FailureKind kind = failure_of(result).kind;
    if (entry.allows.kinds.any() && must_be_named(kind)) return entry.allows.names(kind);
    return statuses.has(Status::Fail) || statuses.has(Status::Crash) ||
           statuses.has(Status::Timeout);
  }

  // It stays with the comments of the entry that it replaces.
  void add_successor(Entry entry, size_t removed) {
    if (draft_.has_comment(removed)) {
      entry.place = std::max(draft_[removed].line, draft_[removed].place);
    }
    entry.comment = draft_[removed].comment;
    draft_.add(std::move(entry));
  }

  void add_unsupported() {
    std::map<size_t, ResultList> inherited;  // By removed entry.
    ResultList fresh;
    for (size_t result = 0; result < draft_.results().size(); ++result) {
      if (draft_.status(result) != Status::Unsupported ||
          draft_.ruling(result).rank >= pattern_rank(Status::Unsupported)) {
        continue;
      }
      const auto heir = heirs_.find(result);
      (heir == heirs_.end() ? fresh : inherited[heir->second.front()]).push_back(result);
    }
    for (const auto& [removed, needed] : inherited) {
      auto patterns = draft_.patterns_for(needed, environment_of(draft_[removed]));
      for (Entry& entry : draft_.entries_for(std::move(patterns), draft_[removed].section)) {
        add_successor(std::move(entry), removed);
      }
    }
    std::map<std::string, std::vector<Pattern>> by_reason;
    for (Pattern& pattern : draft_.patterns_for(fresh)) {
      const std::string reason = commonest_reason(pattern.needed);
      by_reason[reason].push_back(std::move(pattern));
    }
    for (auto& [reason, patterns] : by_reason) {
      const size_t section = draft_.section_for(reason);
      for (Entry& entry : draft_.entries_for(std::move(patterns), section)) {
        draft_.add(std::move(entry));
      }
    }
  }

  Entry recording(size_t result, size_t section, const std::vector<Term>& extra = {}) const {
    return {Allowance::recording(draft_.status(result), failure_of(result)),
            selector_of_one(draft_.results()[result], extra), section};
  }

  void add_failures(Status status) {
    for (size_t result = 0; result < draft_.results().size(); ++result) {
      if (draft_.status(result) != status) continue;
      const auto heir = heirs_.find(result);
      if (heir == heirs_.end()) {
        record_unless_expected(result);
        continue;
      }
      // Entries for two machines or drivers may both have held in this run.
      for (const size_t removed : heir->second) {
        const Entry& before = draft_[removed];
        add_successor(recording(result, before.section, environment_of(before)), removed);
      }
    }
  }

  void record_unless_expected(size_t result) {
    const Ruling ruling = draft_.ruling(result);
    if (ruling.expects(draft_.status(result)) && !ruling.awaits_upgrade) return;
    const bool refines = ruling.entry && explains(draft_[*ruling.entry], result) &&
                         is_failure(draft_.status(result));
    const auto extra = refines ? environment_of(draft_[*ruling.entry]) : std::vector<Term>();
    draft_.add(recording(result, section_of(result, ruling), extra));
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
    for (size_t result = 0; result < draft_.results().size(); ++result) {
      record_unless_expected(result);
      const Ruling ruling = draft_.ruling(result);
      if (ruling.outcome() <= Outcome::Expected) continue;
      draft_.add({{}, selector_of_one(draft_.results()[result]), section_of(result, ruling)});
    }
  }

  size_t section_of(size_t result, const Ruling& ruling) {
    if (const auto heir = heirs_.find(result); heir != heirs_.end()) {
      return draft_[heir->second.front()].section;
    }
    const Entry* deciding = ruling.entry ? &draft_[*ruling.entry] : nullptr;
    const bool passes = draft_.results()[result].verdict.status == Status::Pass;
    if (deciding != nullptr && (passes || explains(*deciding, result))) return deciding->section;
    return draft_.section_for(commonest_reason({result}));
  }

  void remove_unused() {
    EntryList unused;
    std::set<std::string> seen;
    for (const size_t position : draft_.entries()) {
      const Entry& entry = draft_[position];
      const ResultList& matches = draft_.matches(position);
      const auto needs_it = [&](size_t result) { return draft_.ruling(result).needs(entry); };
      if ((!seen.insert(entry.text()).second && entry.line == 0) ||
          (draft_.is_within_run(position) && !entry.allows_good_end() &&
           std::none_of(matches.begin(), matches.end(), needs_it))) {
        unused.push_back(position);
      }
    }
    draft_.remove(unused);
  }

  Draft draft_;
  std::map<size_t, EntryList> heirs_;  // For a result, the removed entries whose reason it keeps.
};

}  // namespace

std::string updated_baseline(const Baseline& baseline, const RunRecord& record) {
  Baseline edited = Updater(baseline, record).update();
  if (edited.drivers.empty()) edited.drivers.push_back(driver_glob(record.run.driver));
  return format_baseline(baseline, edited);
}

}  // namespace nnconform
