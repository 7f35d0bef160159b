#include "harness/claims/claims.h"

#include <algorithm>

#include <fmt/core.h>

#include "harness/runner/case_facts.h"
#include "harness/terms/filter.h"
#include "harness/terms/forecast.h"
#include "harness/terms/name_list.h"
#include "harness/terms/words.h"
#include "model/format_error.h"
#include "suite/common/letter_case.h"
#include "suite/fuzz/fuzzer.h"

namespace nnconform {
namespace {

// 0 if it has none.
int64_t version_in(const CaseFacts& facts) {
  for (const Option& option : options_in(facts)) {
    if (option.name == kVersionOption) return number_in(option.value).value_or(0);
  }
  return 0;
}

// What the built-in suite would call the case if it filed it under this operation.
std::string name_under(const Result& result, const std::string& op, const CaseFacts& facts) {
  std::string name = lower_case(op);
  if (const int64_t version = version_in(facts)) name += fmt::format("-{}", version);
  const size_t slash = std::min(result.name.find('/'), result.name.size());
  if (!result.name.starts_with(kFuzzPrefix)) return name + result.name.substr(slash);
  return fmt::format("{}/{}/fuzz/{}{}", name, result.steps.empty() ? "computed" : "graph",
                     facts.type, Fuzzer::variation_of(result.name));
}

// The operations of a case, each as a case that is filed under it.
std::vector<Result> operations_in(const Result& result, Claims::Reach reach, bool is_built_in) {
  std::vector<Result> operations;
  const auto add = [&](const std::string& op, const CaseFacts& facts) {
    Result& added = operations.emplace_back();
    added.name = is_built_in && !op.empty() ? name_under(result, op, facts) : result.name;
    added.op = op;
    added.facts = facts;
  };
  const bool is_whole = reach == Claims::Reach::Model;
  // The result of `check` for a whole model has no operation of its own.
  if (!is_whole || !result.op.empty() || result.steps.empty()) add(result.op, result.facts);
  for (const StepFacts& step : result.steps) {
    if (is_whole || (reach == Claims::Reach::Suite && is_built_in && !step.nested))
      add(step.op, step.facts);
  }
  return operations;
}

bool matches_operation(const Claim& claim, const Result& operation, const Result& result,
                       const RunRecord& record) {
  return std::ranges::any_of(claim.selectors, [&](const Selector& selector) {
    return std::ranges::all_of(selector.terms, [&](const Term& term) {
      return term.holds(is_about_whole_case(term) ? result : operation, record);
    });
  });
}

bool may_claim(const Claims& claims, const Outline& outline, const RunRecord& record) {
  bool may = false;
  for (const Claim& claim : claims.all) {
    for (const Selector& selector : claim.selectors) {
      const std::optional<bool> matches = forecast(selector, outline, record);
      if (!claim.supported && matches == true) return false;
      may = may || (claim.supported && matches != false);
    }
  }
  return may;
}

class ClaimedCases : public CaseFilter {
 public:
  ClaimedCases(Claims claims, const Selection& selection) : claims_(std::move(claims)) {
    record_.selection = selection;
  }

  bool may_take(const CaseSketch& sketch) const override {
    return claims_.may_contain(sketch, record_);
  }

  bool takes(const Case& test) const override {
    Result result;
    result.name = test.name;
    result.op = subject_of(test);
    result.facts = facts_of(test);
    if (claims_.reach != Claims::Reach::Subject) result.steps = steps_of(test);
    return claims_.contain(result, record_);
  }

 private:
  Claims claims_;
  RunRecord record_;
};

}  // namespace

std::vector<size_t> Claims::behind(const Result& result, const RunRecord& record) const {
  std::vector<size_t> found;
  if (all.empty()) return found;
  for (const Result& operation : operations_in(result, reach, record.is_built_in())) {
    bool is_claimed = false;
    for (size_t position = 0; position < all.size(); ++position) {
      if (!matches_operation(all[position], operation, result, record)) continue;
      if (!all[position].supported) return {};
      is_claimed = true;
      if (std::ranges::count(found, position) == 0) found.push_back(position);
    }
    if (!is_claimed || (version != 0 && version_in(operation.facts) > version)) return {};
  }
  return found;
}

bool Claims::may_contain(const CaseSketch& sketch, const RunRecord& record) const {
  const auto may_have_type = [&](const std::string& type) {
    return may_claim(*this, {sketch.table, std::string(sketch.name), type}, record);
  };
  const auto may_have_op = [&](const OpTable* table) {
    return reach == Reach::Subject || may_claim(*this, {*table}, record);
  };
  return std::ranges::any_of(possible_types(sketch), may_have_type) &&
         std::ranges::all_of(sketch.graph_ops, may_have_op);
}

std::vector<Selector> selectors_in(std::vector<std::string> words) {
  std::vector<Selector> selectors;
  for (const auto& each : unfold_list(std::move(words))) selectors.push_back(parse_selector(each));
  return selectors;
}

std::vector<Selector> selectors_in_option(const std::string& value) {
  if (has_name_list(value)) return selectors_in(split_words(value).words);
  if (auto terms = parse_conditions(value)) return {std::move(*terms)};
  return {};
}

void narrow(Selection& selection, Claims claims) {
  selection.filters.push_back(std::make_shared<const ClaimedCases>(std::move(claims), selection));
}

void apply_filter_terms(Selection& selection) {
  try {
    const std::vector<Selector> selectors = selectors_in_option(selection.filter);
    if (selectors.empty()) return;
    check_selects_cases(selectors.front());
    if (const Term* ops = selectors.front().find(Term::Key::Op))
      check_op_names({.paths = selection.paths, .ops = ops->values, .suite = selection.suite});
    selection.filter_is_glob = false;
    narrow(selection, {.all = {{.selectors = selectors}}});
  } catch (const std::runtime_error& error) {
    throw FormatError(std::string("--filter: ") + error.what());
  }
}

}  // namespace nnconform
