#include "harness/baseline/run_scope.h"

#include <algorithm>

#include <fmt/format.h>

#include "harness/baseline/suite_line.h"
#include "harness/terms/filter.h"
#include "harness/terms/name_list.h"
#include "harness/terms/words.h"
#include "suite/common/letter_case.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

bool within_ops(const Term& term, const std::vector<std::string>& ops, bool built_in) {
  const auto is_listed = [&](std::string_view op) {
    return std::ranges::any_of(ops, [&](const auto& each) { return same_ignoring_case(each, op); });
  };
  if (term.is(Term::Key::Op)) return std::all_of(term.values.begin(), term.values.end(), is_listed);
  return built_in && term.is(Term::Key::Name) && is_listed(op_in_name(term.values.front()));
}

bool within_glob(const std::string& glob, const std::string& outer) {
  if (glob == outer) return true;
  const std::string start = outer.substr(0, outer.size() - 1);
  return outer.ends_with('*') && start.find_first_of("*?[\\") == std::string::npos &&
         glob.starts_with(start);
}

// Each name as `name=`, so that it can follow an entry's own.
std::vector<Term> terms_of_filter(const std::string& filter) {
  if (filter.empty() || filter == "*" || has_name_list(filter)) return {};
  std::vector<Term> terms = parse_conditions(filter).value_or(Selector{{name_term(filter)}}).terms;
  for (Term& term : terms) {
    if (!is_known_condition(term.text)) term = parse_term("name=" + term.text);
  }
  return terms;
}

}  // namespace

RunScope::RunScope(const RunRecord& record, const Baseline& baseline)
    : record_(record),
      other_suite_(!baseline.suite.empty() &&
                   lower_case(baseline.suite) != lower_case(suite_name(record))),
      is_known_(!other_suite_ && !record.is_patchwork && !has_name_list(record.selection.filter) &&
                !(record.claims.is_given() && baseline.suite.empty())) {
  const Selection& selection = record.selection;
  if (!selection.ops.empty()) {
    std::vector<std::string> ops;
    for (const std::string& op : selection.ops) {
      // An entry cannot name an operation that has no spec.
      const OpTable* table =
          find_op_named(op, record.is_built_in() ? selection.suite.op_set : nullptr);
      if (table != nullptr) ops.emplace_back(table->name);
    }
    limits_.push_back(op_term(std::move(ops)));
  }
  if (!record.is_patchwork)
    std::ranges::move(terms_of_filter(selection.filter), std::back_inserter(limits_));
  if (selection.quick) limits_.push_back(parse_term("subset=quick"));
  if (selection.shard) limits_.push_back(parse_term("subset=" + selection.shard->text()));
  if (selection.feature_level) {
    limits_.push_back(parse_term(fmt::format("level<{}", *selection.feature_level + 1)));
  }
}

bool RunScope::is_whole_ops() const {
  return is_known_ && limits_.size() == 1 && limits_.front().is(Term::Key::Op);
}

bool RunScope::implies(const Selector& selector, const Term& limit) const {
  return std::any_of(selector.terms.begin(), selector.terms.end(), [&](const Term& term) {
    if (limit.is(Term::Key::Op)) return within_ops(term, limit.values, record_.is_built_in());
    const bool is_by_name = limit.key == Term::Key::Name || limit.key == Term::Key::Subset;
    if (!term.is(Term::Key::Name) || !is_by_name) return term.text == limit.text;
    if (term.literal) return limit.holds({.name = *term.literal}, record_);
    return limit.is(Term::Key::Name) && within_glob(term.values.front(), limit.values.front());
  });
}

bool RunScope::holds_on_every_processor(const Term& term) const {
  for (size_t processor = 0; processor < record_.processors.size(); ++processor) {
    if (!term.holds({.processor = processor}, record_)) return false;
  }
  return true;
}

bool RunScope::contains(const Selector& selector, bool has_match) const {
  if (selector.names_one_case() && has_match) return true;
  const auto applies = [&](const Term& term) {
    return !term.is_environment() || holds_on_every_processor(term);
  };
  // A case that could not be read may be the one that it is for.
  return is_known_ && record_.run.errors.empty() &&
         std::all_of(selector.terms.begin(), selector.terms.end(), applies) &&
         std::all_of(limits_.begin(), limits_.end(),
                     [&](const Term& limit) { return implies(selector, limit); });
}

Selector RunScope::confined(Selector selector) const {
  for (const Term& limit : limits_) {
    if (!implies(selector, limit)) selector.terms.push_back(limit);
  }
  return selector;
}

}  // namespace nnconform
