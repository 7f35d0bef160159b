#include "suite/graphs/pattern_step.h"

#include <algorithm>
#include <cctype>
#include <string>

#include <fmt/core.h>

#include "model/format_error.h"

namespace nnconform {
namespace {

struct Place {
  int slot;
  int member;
};

bool is_position(std::string_view name) { return std::isdigit(name.front()) != 0; }

bool is_called(const Slot& slot, std::string_view name) {
  return slot.name == name || slot.attribute == name;
}

bool is_listed(const Recipe& recipe, int slot) {
  const OpTable& table = recipe.table();
  const Form& form = table.forms[recipe.form];
  if (table.slots[slot].attribute.empty())
    return std::ranges::count(form.inputs, slot) + std::ranges::count(form.outputs, slot) > 0;
  return table.slots[slot].versions.contain(table.version_at(recipe.version).value());
}

// "2" is the third input, and "pieces#1" the second of those.
std::optional<Place> locate(const Recipe& recipe, std::string_view name) {
  const OpTable& table = recipe.table();
  const Form& form = table.forms[recipe.form];
  if (name.empty()) return Place{form.outputs.front(), 0};
  if (is_position(name)) {
    int position = std::stoi(std::string(name));
    for (const int slot : form.inputs) {
      if (position == 0 || table.slots[slot].variadic) return Place{slot, position};
      --position;
    }
    return std::nullopt;
  }
  const size_t hash = name.find('#');
  const int member = hash == std::string::npos ? 0 : std::stoi(std::string(name.substr(hash + 1)));
  for (int slot = 0; slot < std::ssize(table.slots); ++slot) {
    if (is_called(table.slots[slot], name.substr(0, hash)) && is_listed(recipe, slot))
      return Place{slot, member};
  }
  return std::nullopt;
}

void check_names(const Pattern& pattern, const PatternStep& step, const OpTable& table) {
  for (const PatternOperand& operand : step.operands) {
    const std::string_view name = operand.name.substr(0, operand.name.find('#'));
    if (is_position(name) || operand.absent ||
        std::ranges::any_of(table.slots, [&](const Slot& slot) { return is_called(slot, name); }))
      continue;
    throw FormatError(fmt::format("{}: {} has no operand '{}'", pattern.place(), table.name, name));
  }
}

double number_of_choice(const Pattern& pattern, const Recipe& recipe, const Slot& slot,
                        std::string_view choice) {
  const auto text = std::ranges::find(slot.choices, choice);
  if (text != slot.choices.end()) return static_cast<double>(text - slot.choices.begin());
  for (const ValueLabel& each : recipe.sampling->labels) {
    if (each.key == slot.name && each.label == choice) return static_cast<double>(each.value);
  }
  throw FormatError(fmt::format("{}: {} of {} has no choice '{}'", pattern.place(), slot.name,
                                recipe.table().name, choice));
}

OperandType type_in(const Recipe& recipe, int slot) {
  const OpTable& table = recipe.table();
  return table.rows[recipe.row].columns[table.slots[slot].column].type.value();
}

// An option that the pattern does not mention is left out, or is as near to 0 as may be.
void keep_plain(Step& step) {
  const OpTable& table = step.recipe.table();
  for (int slot = 0; slot < std::ssize(table.slots); ++slot) {
    const Slot& spec = table.slots[slot];
    const auto is_this = [&](const Setting& setting) { return setting.given.slot == slot; };
    if (spec.output || !is_listed(step.recipe, slot) || std::ranges::any_of(step.settings, is_this))
      continue;
    if (spec.optional) {
      step.settings.push_back({{.slot = slot, .present = false}});
    } else if (!info(type_in(step.recipe, slot)).tensor) {
      step.recipe.pins.emplace(spec.name, 0);
    }
  }
}

}  // namespace

std::optional<Link> PatternReader::resolve(const PatternLink& link) const {
  const int step = numbers_[link.step];
  const auto place = locate(built_.blueprint.steps[step].recipe, link.operand);
  if (!place || !operand_of(built_, {step, place->slot, place->member})) return std::nullopt;
  return Link{step, place->slot, place->member};
}

std::optional<Setting> PatternReader::setting_of(const PatternOperand& operand,
                                                 const Recipe& recipe) const {
  const auto place = locate(recipe, operand.name);
  if (!place) return std::nullopt;
  const Slot& slot = recipe.table().slots[place->slot];
  Setting setting{{.slot = place->slot, .member = place->member, .present = !operand.absent}};
  Given& given = setting.given;
  given.values.assign(operand.values.begin(), operand.values.end());
  if (!operand.choice.empty())
    given.values = {number_of_choice(*plan_.pattern, recipe, slot, operand.choice)};
  given.range = operand.range;
  if (operand.shape) given.shape = Extents(operand.shape->begin(), operand.shape->end());
  const bool is_weight = given.values.empty() && slot.attribute.empty();
  if (operand.constant)
    setting.constant = *operand.constant && !(plan_.twist == Twist::Fed && is_weight);
  if (operand.shaped_like) {
    setting.shaped_like = resolve(*operand.shaped_like);
    if (!setting.shaped_like) return std::nullopt;
  }
  if (!operand.from) return setting;
  if (operand.from->step < std::ssize(numbers_)) {
    setting.from = resolve(*operand.from);
  } else if (const auto own = locate(recipe, operand.from->operand)) {
    setting.from = Link{static_cast<int>(built_.steps.size()), own->slot, own->member};
  }
  return setting.from ? std::optional(setting) : std::nullopt;
}

std::optional<Step> PatternReader::in_form(const PatternStep& step, Recipe recipe) const {
  Step result{.vetted = !step.ops.empty(), .steps_off = step.steps_off};
  for (const PatternOperand& operand : step.operands) {
    auto setting = setting_of(operand, recipe);
    if (!setting && operand.absent) continue;
    if (!setting) return std::nullopt;
    const Slot& slot = recipe.table().slots[setting->given.slot];
    if (slot.variadic && !slot.output) {
      int64_t& count = recipe.pins[fmt::format("{}.count", slot.name)];
      count = std::max<int64_t>(count, setting->given.member + 1);
    }
    // Only a pattern that names the op can know what its rules allow there.
    const bool is_first = operand.name == "0";
    if (!result.vetted && !is_first && setting->from && slot.constrained) return std::nullopt;
    result.settings.push_back(std::move(*setting));
  }
  for (const auto& [key, value] : step.pins) recipe.pins[std::string(key)] = value;
  result.recipe = std::move(recipe);
  return result;
}

bool PatternReader::fits_row(const PatternStep& step, const Step& candidate) const {
  const Recipe& recipe = candidate.recipe;
  const Form& form = recipe.table().forms[recipe.form];
  if (step.gives && type_in(recipe, form.outputs.front()) != *step.gives) return false;
  bool has_type = false;
  for (const PatternOperand& operand : step.operands) {
    const auto place = locate(recipe, operand.name);
    if (!place || recipe.table().slots[place->slot].output) continue;
    std::optional<OperandType> wanted = operand.type;
    if (operand.from && operand.from->step < std::ssize(numbers_)) {
      const Link link = resolve(*operand.from).value();
      wanted = built_.steps[link.step].test.graph().operands[*operand_of(built_, link)].type;
    }
    if (wanted && type_in(recipe, place->slot) != *wanted) return false;
    has_type = has_type || (wanted && (operand.from || place->slot == form.inputs.front()));
  }
  return has_type ||
         (!form.inputs.empty() && type_in(recipe, form.inputs.front()) == plan_.type->type);
}

std::vector<Step> PatternReader::candidates(const PatternStep& step, const OpTable& table) const {
  check_names(*plan_.pattern, step, table);
  // A vendor's domain has versions of its own.
  const int stated = table.domain.empty() ? plan_.version : table.versions.back();
  const std::optional<int> version = table.version_at(stated);
  std::vector<Step> found;
  for (int form = 0; version && form < std::ssize(table.forms); ++form) {
    if (!table.forms[form].versions.contain(*version)) continue;
    auto candidate = in_form(step, {.sampling = &sampling_of(table),
                                    .form = form,
                                    .version = stated,
                                    .relaxed = plan_.type->relaxed,
                                    .float32_as = plan_.float32_as});
    for (int row = 0; candidate && row < std::ssize(table.rows); ++row) {
      candidate->recipe.row = row;
      if (table.rows[row].versions.contain(*version) && fits_row(step, *candidate))
        found.push_back(*candidate);
    }
  }
  if (found.empty()) return found;
  std::ranges::stable_sort(found, {}, [&](const Step& each) {
    const Form& form = table.forms[each.recipe.form];
    return form.inputs.size() + form.outputs.size();
  });
  // Later steps count on the type of the result.
  const auto result_type = [&](const Step& each) {
    return type_in(each.recipe, table.forms[each.recipe.form].outputs.front());
  };
  std::erase_if(found, [&, first = result_type(found.front())](const Step& each) {
    return result_type(each) != first;
  });
  if (plan_.twist != Twist::Drawn) found.resize(1);
  for (Step& each : found) {
    for (Setting& setting : each.settings) {
      Shape& shape = setting.given.shape;
      const bool needs_rank = table.op_set->zero_is_unknown && shape && shape->empty();
      if (needs_rank && info(type_in(each.recipe, setting.given.slot)).tensor) shape = Extents{1};
    }
    if (plan_.twist != Twist::Drawn) keep_plain(each);
  }
  return found;
}

}  // namespace nnconform
