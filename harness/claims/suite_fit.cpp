#include "harness/claims/suite_fit.h"

#include <algorithm>

#include <fmt/core.h>

#include "harness/claims/claims_file.h"
#include "harness/terms/forecast.h"
#include "harness/terms/words.h"
#include "model/format_error.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

bool has_type(const OpSet& set, std::string_view type) {
  if (type == "invalid" || type == "relaxed") return type == "invalid" || set.has_relaxed_models;
  for (size_t each = 0; each < kTypes.size(); ++each) {
    if (kTypes[each].plain_name == type && !set.type_name(static_cast<OperandType>(each)).empty())
      return true;
  }
  return false;
}

bool has_any_case(const Selection& selection) {
  const auto cases = open_cases(selection);
  while (const auto batch = cases->next()) {
    try {
      if (!batch->load().empty()) return true;
    } catch (const FormatError&) {
      continue;  // The command reports it, if it is selected.
    }
  }
  return false;
}

class ClaimChecker {
 public:
  ClaimChecker(const Claims& claims, const Selection& selection, bool can_be_read)
      : selection_(selection), can_be_read_(can_be_read) {
    SuiteOptions suite = selection.suite;
    suite.special_values = true;
    if (selection.paths.empty()) {
      suites_ = {suite};
      return;
    }
    // Files may hold any op set.
    for (const OpSet* set : all_op_sets()) {
      suite.op_set = set;
      suite.version = claims.version;
      if (claims.op_set == nullptr || claims.op_set == set) suites_.push_back(suite);
    }
  }

  void check(const Selector& selector, bool supported) const {
    for (const Term& term : selector.terms) {
      for (const std::string& value : term.values) {
        if (term.is(Term::Key::Type)) check_type(value);
        if (term.is(Term::Key::Op)) check_op(value, supported ? &selector : nullptr);
      }
    }
    const auto matches_in = [&](const SuiteOptions& suite) { return has_match(selector, suite); };
    if (std::ranges::any_of(suites_, matches_in) || may_match_files(selector)) return;
    const Term* name = selector.find(Term::Key::Name);
    if (name != nullptr && spelled_op(split_at(',', name->values.front()).front())) {
      throw FormatError(fmt::format("no case is named '{0}'; write op={0}", name->text));
    }
    throw FormatError(
        fmt::format("'{}' matches no case; `nnconform list` shows their names", selector.text()));
  }

 private:
  void check_type(const std::string& type) const {
    const auto has_it = [&](const SuiteOptions& suite) { return has_type(*suite.op_set, type); };
    if (std::ranges::any_of(suites_, has_it)) return;
    throw FormatError(fmt::format("{} has no type {}", suites_.front().op_set->title, type));
  }

  // Each operation that is said to be supported must have something to show for it.
  void check_op(const std::string& op, const Selector* supported) const {
    std::string cause;
    for (const SuiteOptions& suite : suites_) {
      const OpTable* table = find_op_named(op, suite.op_set);
      if (table == nullptr) continue;
      if (versions_to_test(*table, suite).empty()) {
        cause = fmt::format("{} has no {}", suite.op_set_text(), table->name);
      } else if (supported == nullptr ||
                 forecast_for_op(by_type(*supported), *table, suite) != false) {
        return;
      } else {
        cause =
            fmt::format("{} has no case of these types, so nothing of it is claimed", table->name);
      }
    }
    if (!cause.empty()) throw FormatError(cause);
    const OpTable& other = *find_op_named(op);
    throw FormatError(fmt::format("{} is an operation of {}; write the line 'opset: {}'",
                                  other.name, other.op_set->title, other.op_set->name));
  }

  static Selector by_type(Selector selector) {
    std::erase_if(selector.terms, [](const Term& term) { return term.key != Term::Key::Type; });
    return selector;
  }

  // Whether it matches some case of the operation, if its spec alone tells.
  static std::optional<bool> forecast_for_op(const Selector& selector, const OpTable& table,
                                             const SuiteOptions& suite) {
    std::optional<bool> some = false;
    for (const std::string& type : possible_types({.table = table, .version = suite.version})) {
      const std::optional<bool> one = forecast(selector, {table, "", type}, {});
      if (one == true) return true;
      if (!one) some.reset();
    }
    return some;
  }

  // The specs settle most claims. For the others, cases are made until one matches.
  static bool has_match(const Selector& selector, const SuiteOptions& suite) {
    Selection matching{.suite = suite};
    narrow(matching, {.all = {{.selectors = {selector}}}});
    const auto surely_matches = [&](const OpTable* table) {
      return forecast_for_op(selector, *table, suite) == true;
    };
    return std::ranges::any_of(selected_ops(matching), surely_matches) || has_any_case(matching);
  }

  bool may_match_files(const Selector& selector) const {
    if (selection_.paths.empty()) return false;
    Selection matching{
        .paths = selection_.paths, .variations = selection_.variations, .suite = selection_.suite};
    narrow(matching, {.all = {{.selectors = {selector}}}});
    return !can_be_read_ || has_any_case(matching);
  }

  const Selection& selection_;
  bool can_be_read_;
  std::vector<SuiteOptions> suites_;
};

}  // namespace

void adopt_op_set(Selection& selection, bool is_chosen, const ClaimsFile& file) {
  const Claims claims = parse_claims(file);
  SuiteOptions& suite = selection.suite;
  if (claims.op_set == nullptr || !selection.paths.empty()) return;
  const bool versions_differ =
      suite.version != 0 && claims.version != 0 && suite.version != claims.version;
  if (is_chosen && (suite.op_set != claims.op_set || versions_differ)) {
    const SuiteOptions claimed{.op_set = claims.op_set, .version = claims.version};
    throw FormatError(fmt::format("{}: its claims are about {}, and not about {}", file.path,
                                  claimed.op_set_text(), suite.op_set_text()));
  }
  suite.op_set = claims.op_set;
  if (claims.version != 0) suite.version = claims.version;
}

void check_claims(const Claims& claims, const Selection& selection, bool can_be_read) {
  const ClaimChecker checker(claims, selection, can_be_read);
  for (const Claim& claim : claims.all) {
    try {
      for (const Selector& selector : claim.selectors) checker.check(selector, claim.supported);
    } catch (const FormatError& error) {
      throw FormatError(claim.place + ": " + error.what());
    }
  }
}

}  // namespace nnconform
