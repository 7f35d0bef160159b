#include "harness/suite/coverage.h"

#include <set>

#include <fmt/core.h>

#include "harness/suite/computed_plan.h"
#include "model/format_error.h"
#include "validator/signature.h"

namespace nnconform {
namespace {

bool is_raised(const OpSuite& suite, const Check& check,
               const std::function<bool(const Case&)>& passes) {
  try {
    return passes(suite.negative(check));
  } catch (const FormatError&) {
    return false;
  }
}

}  // namespace

void Coverage::add(const OpSuite& suite, const std::function<bool(const Case&)>& passes) {
  const OpTable& table = suite.table();
  std::set<const void*> reached;
  for (const Case& example : suite.examples()) {
    if (!passes(example)) continue;
    const Signature signature = signature_of(example.graph(), example.graph().operations.front());
    reached.insert({signature.form, signature.row});
  }
  const auto record = [&](Count& count, bool covered, std::string_view lack,
                          std::string_view what) {
    ++count.total;
    if (covered) {
      ++count.covered;
    } else {
      gaps.push_back(fmt::format("{}: {} {}", table.name, lack, what));
    }
  };
  for (const Form& form : table.forms) {
    record(forms, reached.contains(&form), "no passing example has the form", form.label);
  }
  for (const TypeRow& row : table.rows) {
    record(rows, reached.contains(&row), "no passing example has the type row", row.label);
  }
  for (const Check& check : table.checks) {
    record(rules, is_raised(suite, check, passes), "no negative test raises", check.id);
  }
}

void Coverage::add_computed(const Sampling& sampling) {
  if (sampling.draws.empty()) return;
  const OpTable& table = *sampling.table;
  std::set<std::string> missing;
  for (const Form& form : table.forms) missing.insert(fmt::format("the form {}", form.label));
  for (const TypeRow& row : table.rows) missing.insert(fmt::format("the row {}", row.label));
  for (const CasePin& pin : sampling.case_pins)
    missing.insert(fmt::format("the pins of {}", pin.case_name));
  for (PlannedCase& plan : plan_computed_cases(sampling, {})) {
    const std::string pins = fmt::format("the pins of {}", plan.spec_name);
    if (plan.any_form && !missing.contains(pins)) continue;
    const bool drawn = realize(plan).has_value();
    if (!plan.any_form) ++computed_pairs.total;
    if (!plan.any_form && drawn) ++computed_pairs.covered;
    if (!plan.any_form && !drawn)
      gaps.push_back(fmt::format("{}: {} cannot be drawn", table.name, plan.name));
    if (!drawn) continue;
    missing.erase(pins);
    missing.erase(fmt::format("the form {}", table.forms[plan.recipe.form].label));
    missing.erase(fmt::format("the row {}", table.rows[plan.recipe.row].label));
  }
  for (const std::string& what : missing) {
    gaps.push_back(fmt::format("{}: no computed case has {}", table.name, what));
  }
}

}  // namespace nnconform
