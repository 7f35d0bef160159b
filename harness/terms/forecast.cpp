#include "harness/terms/forecast.h"

#include "harness/compare/detail.h"
#include "harness/runner/case_facts.h"
#include "harness/terms/known_options.h"
#include "harness/terms/words.h"
#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

// A case's name starts with its operation's.
bool could_start_with_op(const std::string& glob, const OpTable& table) {
  const std::string start = lower_case(fixed_text_of(glob).start);
  const std::string op = lower_case(table.name);
  return op.starts_with(start) || op == op_in_name(start);
}

std::optional<bool> forecast_term(const Term& term, const Outline& outline, const Result& known,
                                  const RunRecord& record) {
  using Key = Term::Key;
  const bool by_name = term.key == Key::Name || term.key == Key::Subset;
  if (term.key == Key::Op || (by_name && !outline.name.empty()) ||
      (term.key == Key::Type && !outline.type.empty())) {
    return term.holds(known, record);
  }
  if (term.is(Key::Name)) {
    if (term.values.front() == "*") return true;
    if (!could_start_with_op(term.values.front(), outline.table)) return false;
  }
  if (term.key == Key::Option && !is_about_whole_case(term) &&
      !has_option(outline.table, term.field)) {
    return false;
  }
  return std::nullopt;
}

}  // namespace

std::optional<bool> forecast(const Selector& selector, const Outline& outline,
                             const RunRecord& record) {
  Result known;
  known.name = outline.name;
  known.op = outline.table.name;
  known.facts.type = outline.type;
  std::optional<bool> all = true;
  for (const Term& term : selector.terms) {
    const std::optional<bool> one = forecast_term(term, outline, known, record);
    if (one == false) return false;
    if (!one) all.reset();
  }
  return all;
}

std::set<std::string> possible_types(const CaseSketch& sketch) {
  if (sketch.is_refused) return {"invalid"};
  if (sketch.row != nullptr) {
    const std::string_view type = main_type_of(*sketch.row);
    return {std::string(sketch.relaxed && type == "float32" ? "relaxed" : type)};
  }
  if (!sketch.name.empty()) return {""};
  std::set<std::string> types = {"invalid"};
  const int version = sketch.table.version_at(sketch.version).value_or(0);
  for (const TypeRow& row : sketch.table.rows) {
    if (sketch.version == 0 || row.versions.contain(version)) types.emplace(main_type_of(row));
  }
  if (sketch.table.op_set->has_relaxed_models && types.contains("float32")) types.insert("relaxed");
  return types;
}

bool is_about_whole_case(const Term& term) {
  using Key = Term::Key;
  if (term.key == Key::Option) return lower_case(term.field).starts_with(kWithOption);
  return term.key != Key::Name && term.key != Key::Op && term.key != Key::Type;
}

}  // namespace nnconform
