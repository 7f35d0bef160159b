#include "harness/quality/coverage.h"

#include <algorithm>
#include <list>
#include <map>
#include <set>

#include <fmt/core.h>

#include "harness/compare/compare.h"
#include "model/format_error.h"
#include "suite/cases/computed_plan.h"
#include "suite/cases/graph_plan.h"
#include "suite/common/case_edit.h"
#include "suite/common/unsettled.h"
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

// What a driver that computes nothing might answer: the right shapes, holding real zeros.
std::vector<protocol::OutputReply> zeros_for(const Case& test) {
  std::vector<protocol::OutputReply> replies;
  for (const int index : test.graph().outputs) {
    const Operand& output = test.graph().operands[index];
    const Extents& shape = test.bindings.at(index).tensor.shape;
    replies.push_back(
        {shape, pack(output.type, std::vector<double>(element_count(shape), output.zero_point))});
  }
  return replies;
}

bool expects_zeros(const Case& test) {
  return std::all_of(test.graph().outputs.begin(), test.graph().outputs.end(), [&](int index) {
    const Operand& output = test.graph().operands[index];
    const Binding& binding = test.bindings.at(index);
    const std::vector<double> values = unpack(output.type, binding.tensor.data);
    return binding.ignored ||
           std::count(values.begin(), values.end(), output.zero_point) == std::ssize(values);
  });
}

// The forms whose examples all have empty results, such as one that lacks the limit on its rows.
std::set<const Form*> forms_that_give_nothing(const OpTable& table) {
  std::set<const Form*> empty;
  std::set<const Form*> filled;
  const OpSuite suite(table, versions_to_test(table).back());
  for (const Case& example : suite.examples()) {
    const bool gives_nothing = std::ranges::all_of(example.graph().outputs, [&](int index) {
      return element_count(example.bindings.at(index).tensor.shape) == 0;
    });
    (gives_nothing ? empty : filled).insert(signature_of(example).form);
  }
  std::erase_if(empty, [&](const Form* form) { return filled.contains(form); });
  return empty;
}

// The rows whose examples all expect zeros, such as those of IsInf in a type without an infinity.
std::set<const TypeRow*> rows_that_give_zeros(const OpTable& table) {
  std::set<const TypeRow*> zeros;
  std::set<const TypeRow*> others;
  const OpSuite suite(table, versions_to_test(table).back());
  for (const Case& example : suite.examples()) {
    if (example.expect != Expectation::Pass) continue;
    // The zeros of a random output only fill its shape.
    const auto is_random = [](const Slot& slot) { return slot.compare == Compare::Distribution; };
    const bool gives_zeros = expects_zeros(example) && std::ranges::none_of(table.slots, is_random);
    (gives_zeros ? zeros : others).insert(signature_of(example).row);
  }
  for (const TypeRow* row : others) zeros.erase(row);
  return zeros;
}

// The rows whose examples are all unsettled. No draw has such an answer.
std::set<const TypeRow*> unsettled_rows(const OpTable& table) {
  std::set<const TypeRow*> settled;
  std::set<const TypeRow*> unsettled;
  for (const int version : versions_to_test(table)) {
    const OpSuite suite(table, version);
    for (const Case& example : suite.examples()) {
      if (example.expect != Expectation::Pass) continue;
      (is_unsettled(example) ? unsettled : settled).insert(signature_of(example).row);
    }
  }
  for (const TypeRow* row : settled) unsettled.erase(row);
  return unsettled;
}

std::set<std::string> what_must_be_drawn(const Sampling& sampling) {
  const OpTable& table = *sampling.table;
  std::set<std::string> wanted;
  for (const Form& form : table.forms) wanted.insert(fmt::format("the form {}", form.label));
  for (const TypeRow& row : table.rows) wanted.insert(fmt::format("the row {}", row.label));
  for (const TypeRow* row : unsettled_rows(table))
    wanted.erase(fmt::format("the row {}", row->label));
  for (const auto pins : {sampling.case_pins, sampling.sweep_pins, sampling.layer_pins}) {
    for (const CasePin& pin : pins) wanted.insert(fmt::format("the pins of {}", pin.case_name));
  }
  return wanted;
}

}  // namespace

bool Coverage::weigh_against_zeros(const Case& test) {
  const bool zeros_fail = !compare_outputs(test, zeros_for(test)).problems.empty();
  if (!zeros_fail && expects_zeros(test)) {
    ++zero_answers;
    return false;
  }
  ++against_zeros.total;
  if (zeros_fail) {
    ++against_zeros.covered;
  } else {
    gaps.push_back(fmt::format("{}: {} passes on an answer of zeros, so wide is its error bound",
                               test.op, test.name));
  }
  return zeros_fail;
}

void Coverage::add(const OpTable& table, const std::function<bool(const Case&)>& passes) {
  std::list<OpSuite> suites;
  for (const int version : versions_to_test(table)) suites.emplace_back(table, version);
  std::set<const void*> reached;
  for (const OpSuite& suite : suites) {
    for (const Case& example : suite.examples()) {
      if (!passes(example)) continue;
      if (example.expect == Expectation::Pass) weigh_against_zeros(example);
      note_run(example);
      const Signature signature = signature_of(example);
      reached.insert({signature.form, signature.row});
    }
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
  const bool is_drawn = !sampling_of(table).draws.empty();
  for (const TypeRow& row : table.rows) {
    if (is_drawn && !table.op_set->has_example_for_each_row) break;
    record(rows, reached.contains(&row), "no passing example has the type row", row.label);
  }
  for (const OpSuite& suite : suites) {
    for (const Check* check : suite.checks()) {
      const std::string id =
          suites.size() > 1 ? suite.negative_name(*check) : std::string(check->id);
      record(rules, is_raised(suite, *check, passes), "no negative test raises", id);
    }
  }
}

void Coverage::add_computed(const Sampling& sampling) {
  if (sampling.draws.empty()) return;
  const OpTable& table = *sampling.table;
  std::set<std::string> missing = what_must_be_drawn(sampling);
  const std::set<const Form*> give_nothing = forms_that_give_nothing(table);
  const std::set<const TypeRow*> give_zeros = rows_that_give_zeros(table);
  for (PlannedCase& plan : plan_computed_cases(sampling, {})) {
    const std::string pins = fmt::format("the pins of {}", plan.spec_name);
    const std::optional<Case> test = realize(plan);
    if (test) note_run(*test);
    const bool covers = test && (weigh_against_zeros(*test) ||
                                 give_nothing.contains(&table.forms[plan.recipe.form]) ||
                                 give_zeros.contains(&table.rows[plan.recipe.row]));
    if (!plan.any_form) {
      ++computed_pairs.total;
      if (covers) {
        ++computed_pairs.covered;
      } else if (!test || expects_zeros(*test)) {
        gaps.push_back(fmt::format("{}: {} cannot be drawn{}", table.name, plan.name,
                                   test ? " with an answer other than zeros" : ""));
      }
    }
    if (!covers) continue;
    missing.erase(pins);
    missing.erase(fmt::format("the form {}", table.forms[plan.recipe.form].label));
    missing.erase(fmt::format("the row {}", table.rows[plan.recipe.row].label));
  }
  for (const std::string& what : missing) {
    gaps.push_back(fmt::format("{}: no computed case that zeros fail has {}", table.name, what));
  }
}

void Coverage::add_graphs(const OpTable& table) {
  std::map<std::pair<const Pattern*, std::vector<const OpTable*>>, std::string> missing;
  std::set<decltype(missing)::key_type> drawn;
  for (const PlannedGraph& plan : plan_graphs(table, {})) {
    const std::pair key(plan.pattern, plan.ops);
    if (plan.twist != Twist::None || drawn.contains(key)) continue;
    const std::optional<Built> built = realize(plan);
    if (built && weigh_against_zeros(built->test)) {
      drawn.insert(key);
      missing.erase(key);
    } else {
      missing.emplace(key, plan.name);
    }
  }
  graphs.covered += drawn.size();
  graphs.total += drawn.size() + missing.size();
  for (const auto& [key, name] : missing) {
    gaps.push_back(fmt::format("{}: {} cannot be drawn in any type", key.first->origin, name));
  }
}

void Coverage::note_run(const Case& test) {
  if (test.expect != Expectation::Pass || is_unsettled(test)) return;
  const Signature signature = signature_of(test);
  rows_run_.emplace(signature.row,
                    signature.table->version_at(signature.operation->version).value());
}

void Coverage::add_reach(const OpTable& table) {
  // An operation with no inputs goes by its first output.
  const Slot& first =
      *std::ranges::find_if(table.slots, [](const Slot& slot) { return slot.attribute.empty(); });
  std::map<std::optional<OperandType>, bool> is_run_in;
  for (const int stated : versions_to_test(table)) {
    const int version = table.version_at(stated).value();
    bool is_run = false;
    for (const TypeRow& row : table.rows) {
      if (!row.versions.contain(version)) continue;
      const bool reached = rows_run_.contains({&row, version});
      is_run_in[row.columns[first.column].type] |= reached;
      is_run |= reached;
    }
    ++versions.total;
    versions.covered += is_run ? 1 : 0;
    if (!is_run) gaps.push_back(fmt::format("{}: no case runs version {}", table.name, version));
  }
  typed_ops.total += is_run_in.size();
  for (const auto& [type, is_run] : is_run_in) typed_ops.covered += is_run ? 1 : 0;
}

}  // namespace nnconform
