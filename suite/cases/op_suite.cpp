#include "suite/cases/op_suite.h"

#include <algorithm>

#include <fmt/core.h>

#include "formats/case_json.h"
#include "kernels/executor.h"
#include "kernels/watch.h"
#include "model/format_error.h"
#include "suite/bounds/stored_bounds.h"
#include "suite/bounds/unbiased.h"
#include "suite/cases/mutations.h"
#include "suite/cases/suite_options.h"
#include "suite/common/case_edit.h"
#include "suite/common/examples.h"
#include "suite/common/sampling.h"
#include "suite/common/spec_lines.h"
#include "suite/common/unsettled.h"
#include "suite/variations/variations.h"
#include "validator/signature.h"
#include "validator/validator.h"

namespace nnconform {
namespace {

// What a driver that enforces this check on time would have found by then.
Diagnostics diagnose(const Case& test, const Check& check) {
  Diagnostics found = validate(test.model).diagnostics;
  if (!found.empty() || check.enforced == Enforced::Validation) return found;
  return execute(test.model, inputs_of(test)).diagnostics;
}

std::optional<Case> first_to_break_alone(std::vector<Case> candidates, const Check& check) {
  for (Case& candidate : candidates) {
    const Diagnostics found = diagnose(candidate, check);
    if (found.size() == 1 && has_rule(found, check.id)) return std::move(candidate);
  }
  return std::nullopt;
}

void state_version(Model& model, std::string_view domain, int version) {
  for (Graph& graph : model.graphs) {
    for (Operation& operation : graph.operations) {
      if (operation.domain == domain) operation.version = version;
    }
  }
}

}  // namespace

Case OpSuite::as_negative(Case test, const Check& check) const {
  test.name = negative_name(check);
  test.origin = spec_line(table_, check.id);
  test.rule = check.id;
  test.optional_rule = check.enforced == Enforced::Never;
  test.expect = check.severity == Severity::Warning      ? Expectation::Valid
                : check.enforced == Enforced::Validation ? Expectation::Invalid
                                                         : Expectation::Error;
  return test;
}

std::vector<const Check*> OpSuite::checks() const {
  std::vector<const Check*> checks;
  for (const Check& check : table_.checks) {
    if (check.versions.contain(version_) && can_be_broken(table_, check)) checks.push_back(&check);
  }
  return checks;
}

std::string OpSuite::negative_name(const Check& check) const {
  return fmt::format("{}/breaks/{}", prefix_, check.id.substr(check.id.find('.') + 1));
}

OpSuite::OpSuite(const OpTable& table, int version)
    : table_(table),
      version_(table.version_at(version).value()),
      prefix_(case_prefix(table, version)) {
  for (Example& example : examples_of(table)) {
    if (!example.versions.contain(version_)) continue;
    Case& test = plain_.emplace_back(std::move(example.test));
    test.name.replace(0, test.name.find('/'), prefix_);
    state_version(test.model, table.domain, version);
  }
  for (Case& example : plain_) {
    if (!validate(example.model).valid()) continue;
    mark_if_unsettled(example);
    bases_.push_back(&example);
  }
  examples_ = plain_;
  for (Case& example : examples_) {
    if (example.expect != Expectation::Pass || !validate(example.model).valid()) continue;
    const CaseInHand in_hand(example.name);
    if (sampling_of(table).draws.empty()) check_example_for_offset(example);
    set_bounds_of_example(example);
  }
  const auto row_of = [](const Case* test) { return signature_of(*test).row; };
  std::stable_sort(bases_.begin(), bases_.end(),
                   [&](const Case* a, const Case* b) { return row_of(a) < row_of(b); });
}

std::vector<Case> OpSuite::variations(const Case& example,
                                      const std::function<bool(const std::string&)>& wanted) const {
  const CaseInHand in_hand(example.name);
  const std::string stem = example.name.substr(0, example.name.rfind('/') + 1);
  const auto plain = std::find_if(plain_.begin(), plain_.end(),
                                  [&](const Case& each) { return each.name == example.name; });
  std::vector<Case> varied = variations_of(*plain, [&](std::string_view variation) {
    if (wanted && !wanted(fmt::format("{}/{}", example.name, variation))) return false;
    return std::none_of(examples_.begin(), examples_.end(), [&](const Case& other) {
      return other.name == stem + std::string(variation);
    });
  });
  for (Case& test : varied) set_bounds_of_example(test);
  return varied;
}

std::string OpSuite::other_side_name(const Check& check) const {
  return negative_name(check) + "/other_side";
}

std::optional<Case> OpSuite::other_side(const Check& check) const {
  using Kind = Check::Kind;
  constexpr int kMostExamples = 3;
  // That a warning's model must be taken is known only of the side that its spec gives.
  if (check.severity == Severity::Warning || check.kind == Kind::Type ||
      check.kind == Kind::Required || check.kind == Kind::Empty) {
    return std::nullopt;
  }
  int tried = 0;
  for (const Case* base : bases_) {
    const auto usual = first_to_break_alone(mutations(*base, check), check);
    if (!usual) continue;
    if (auto opposite = first_to_break_alone(opposite_mutations(*base, check), check)) {
      // Where nothing is too many, the usual case already has too few.
      if (format_case(*opposite) == format_case(*usual)) break;
      Case test = as_negative(std::move(*opposite), check);
      test.name = other_side_name(check);
      return test;
    }
    if (++tried == kMostExamples) break;
  }
  return std::nullopt;
}

Case OpSuite::negative(const Check& check) const {
  const CaseInHand in_hand(negative_name(check));
  // A case that breaks this check alone is best: a driver can refuse it for no other reason.
  std::optional<Case> impure;
  for (const Case* base : bases_) {
    for (Case& candidate : mutations(*base, check)) {
      const Diagnostics found = diagnose(candidate, check);
      if (!has_rule(found, check.id)) continue;
      if (found.size() == 1) return as_negative(std::move(candidate), check);
      if (!impure) impure = std::move(candidate);
    }
  }
  if (impure) return as_negative(std::move(*impure), check);
  throw FormatError(
      fmt::format("no example can be made to break {}{}; add one that it applies to{}", check.id,
                  version_ == 0 ? "" : fmt::format(" in version {}", version_),
                  check.slot == kNoSlot ? ", or correct its `violate`" : ""));
}

}  // namespace nnconform
