#include "cli/describe.h"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.h"
#include "formats/json/text_input.h"
#include "harness/terms/term_help.h"
#include "suite/cases/op_suite.h"
#include "suite/common/spec_lines.h"
#include "validator/general_rules.h"
#include "validator/own_limits.h"
#include "validator/registry.h"

namespace nnconform::cli {
namespace {

std::string_view enforcement_text(Enforced enforced) {
  if (enforced == Enforced::Never) return "no";
  return enforced == Enforced::Validation ? "at validation" : "by run time";
}

const OpTable* find_op_from(const OpSet& first, std::string_view name) {
  const OpTable* table = find_op_named(name, &first);
  return table != nullptr ? table : find_op_named(name);
}

// Which versions have a part of an operation, or else the feature level that it needs.
std::string availability_text(const OpTable& table, Versions versions, int level) {
  if (table.versions.front() == 0) return fmt::format("from level {}", level);
  std::vector<int> having(table.versions.begin(), table.versions.end());
  std::erase_if(having, [&](int version) { return !versions.contain(version); });
  return fmt::format("in version {}", fmt::join(having, ", "));
}

std::string type_text(const OpTable& table, const TypeUse& use) {
  std::string text(use.type ? table.op_set->type_name(*use.type) : "any type");
  if (use.scale) text += fmt::format(" with scale {}", *use.scale);
  if (use.zero_point)
    text += fmt::format(" {} zero point {}", use.scale ? "and" : "with", *use.zero_point);
  return text;
}

// Once each, in the order of the rows.
std::vector<std::string> types_of(const OpTable& table, const Slot& slot) {
  std::vector<std::string> types;
  for (const TypeRow& row : table.rows) {
    std::string type = type_text(table, row.columns[slot.column]);
    if (std::find(types.begin(), types.end(), type) == types.end())
      types.push_back(std::move(type));
  }
  return types;
}

std::string rank_text(const OpTable& table, const Slot& slot) {
  const int lowest = std::max(slot.min_rank, table.op_set->zero_is_unknown ? 1 : 0);
  if (slot.max_rank == kAnyRank) return fmt::format("at least {}", lowest);
  if (lowest == slot.max_rank) return std::to_string(lowest);
  return fmt::format("from {} to {}", lowest, slot.max_rank);
}

std::string demand_of(const OpTable& table, const Check& check) {
  using Kind = Check::Kind;
  if (!check.says.empty()) return std::string(check.says);
  if (check.kind == Kind::InputCount) return "it has the inputs of a form";
  if (check.kind == Kind::OutputCount) return "it has the outputs of a form";
  if (check.slot == kNoSlot) return "see its spec";
  const Slot& slot = table.slots[check.slot];
  switch (check.kind) {
    case Kind::Type: return fmt::format("it is {}", fmt::join(types_of(table, slot), " or "));
    case Kind::Required: return "it has a value";
    case Kind::Rank: return "its rank is " + rank_text(table, slot);
    case Kind::Empty:
      return slot.empty_axes == 0 ? "it is not empty" : "it is empty only on an axis that may be";
    case Kind::Shape:
      return fmt::format("its shape is {}",
                         slot.shape_text.empty() ? "that of the result" : slot.shape_text);
    default:
      return fmt::format("its {} is the one that its type row and the other operands demand",
                         check.kind == Kind::Scale ? "scale" : "zero point");
  }
}

std::string slot_names(const OpTable& table, std::span<const int> slots) {
  std::string text;
  for (const int slot : slots) {
    text.append(text.empty() ? "" : ", ").append(table.slots[slot].name);
    if (table.slots[slot].variadic) text += "...";
  }
  return text;
}

void print_operands(const OpTable& table) {
  size_t width = 0;
  for (const Slot& slot : table.slots) width = std::max(width, slot.name.size());
  for (const Slot& slot : table.slots) {
    const std::vector<std::string> types = types_of(table, slot);
    std::string text = types.size() == 1 ? types.front() : "type by row";
    if (slot.optional) text += ", optional";
    if (slot.variadic) text += fmt::format(", {} or more", slot.min_count);
    if (!slot.shape_text.empty()) text += fmt::format(", shape {}", slot.shape_text);
    if (slot.versions.since != 0) text += ", " + availability_text(table, slot.versions, 1);
    const char* role = slot.output ? "output" : slot.attribute.empty() ? "input" : "attribute";
    fmt::print("  {:<9} {:<{}}  {}\n", role, slot.attribute.empty() ? slot.name : slot.attribute,
               width, text);
  }
}

void print_row(const OpTable& table, const TypeRow& row) {
  fmt::print("  {}, {}\n", row.label, availability_text(table, row.versions, row.since));
  for (int column = 0; column < std::ssize(row.columns); ++column) {
    std::vector<int> slots;
    for (int slot = 0; slot < std::ssize(table.slots); ++slot) {
      if (table.slots[slot].column == column) slots.push_back(slot);
    }
    if (slots.empty() || types_of(table, table.slots[slots.front()]).size() == 1) continue;
    fmt::print("    {}: {}\n", slot_names(table, slots), type_text(table, row.columns[column]));
  }
}

void print_op(const OpTable& table) {
  std::string title(table.name);
  if (table.code != kNoCode) title += fmt::format(", code {}", table.code);
  if (table.versions.front() != 0) title += ", " + availability_text(table, {}, 1);
  fmt::print("{}\n{}\n\noperands\n", title, table.summary);
  print_operands(table);
  fmt::print("\nforms\n");
  for (const Form& form : table.forms) {
    fmt::print("  {}, {}\n    ({}) -> {}\n", form.label,
               availability_text(table, form.versions, form.since), slot_names(table, form.inputs),
               slot_names(table, form.outputs));
  }
  fmt::print("\ntype rows\n");
  for (const TypeRow& row : table.rows) print_row(table, row);
  fmt::print("\nrules\n");
  for (const Check& check : table.checks)
    fmt::print("  {}: {}\n", check.id, demand_of(table, check));
}

void print_rule(std::string_view id, std::string_view demand, Severity severity,
                Enforced enforced) {
  fmt::print("{}: {}\n  severity: {}\n  a driver must enforce it: {}\n", id, demand,
             to_string(severity), enforcement_text(enforced));
}

// False if there is no such rule.
bool print_rule_named(const std::string& wanted, const OpSet& set) {
  for (const GeneralRule& rule : kGeneralRules) {
    if (canonical_name(rule.id) != wanted) continue;
    print_rule(rule.id, rule.says, Severity::Error, rule.enforced);
    return true;
  }
  const OpTable* table = find_op_from(set, wanted.substr(0, wanted.find('.')));
  for (const Check& check : table == nullptr ? std::span<const Check>() : table->checks) {
    if (canonical_name(check.id) != wanted) continue;
    print_rule(check.id, demand_of(*table, check), check.severity, check.enforced);
    if (is_own_limit(check)) fmt::print("  it limits the reference, and makes no model invalid\n");
    fmt::print("  spec: {}\n", spec_line(*table, check.id));
    for (const int version : versions_to_test(*table)) {
      const OpSuite suite(*table, version);
      if (std::ranges::count(suite.checks(), &check) == 0) continue;
      fmt::print("  tested by: {}\n", suite.negative_name(check));
    }
    return true;
  }
  return false;
}

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (c == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

std::vector<std::string> names_near(const std::string& wanted) {
  constexpr size_t kMostSuggested = 5;
  const bool is_rule = wanted.find('.') != std::string::npos;
  std::set<std::pair<size_t, std::string>> ranked;
  for (const std::string& name : describable_names()) {
    if (is_rule != (name.find('.') != std::string::npos)) continue;
    const std::string upper = canonical_name(name);
    const size_t distance = edit_distance(wanted, upper);
    if (distance <= 2 + wanted.size() / 8 || upper.find(wanted) != std::string::npos)
      ranked.emplace(distance, name);
  }
  std::vector<std::string> near;
  for (const auto& [distance, name] : ranked) {
    if (near.size() < kMostSuggested) near.push_back(name);
  }
  return near;
}

}  // namespace

int describe(const std::string& name, const OpSet& set) {
  // As a diagnostic prints it.
  const bool bracketed = name.starts_with('[') && name.ends_with(']');
  const std::string wanted = canonical_name(bracketed ? name.substr(1, name.size() - 2) : name);
  if (wanted == "RULES") {
    for (const GeneralRule& rule : kGeneralRules) fmt::print("{}: {}\n", rule.id, rule.says);
    return kAllIsWell;
  }
  if (wanted == "TERMS") {
    fmt::print("{}", kTermHelp);
    return kAllIsWell;
  }
  if (const OpTable* table = find_op_from(set, wanted)) {
    print_op(*table);
    return kAllIsWell;
  }
  if (print_rule_named(wanted, set)) return kAllIsWell;
  const std::vector<std::string> near = names_near(wanted);
  print_error("nnconform",
              fmt::format("there is no operation or rule '{}'; {}", name,
                          near.empty() ? "`nnconform list --ops` names the operations"
                                       : fmt::format("did you mean {}?", fmt::join(near, ", "))));
  return kCannotWork;
}

std::vector<std::string> describable_names() {
  std::vector<std::string> names;
  names.reserve(all_ops().size() + kGeneralRules.size());
  for (const OpTable* table : all_ops()) names.emplace_back(table->name);
  for (const GeneralRule& rule : kGeneralRules) names.emplace_back(rule.id);
  for (const OpTable* table : all_ops()) {
    for (const Check& check : table->checks) names.emplace_back(check.id);
  }
  return names;
}

}  // namespace nnconform::cli
