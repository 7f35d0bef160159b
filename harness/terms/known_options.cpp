#include "harness/terms/known_options.h"

#include <algorithm>

#include "harness/runner/case_facts.h"
#include "harness/terms/selector.h"
#include "harness/terms/words.h"
#include "suite/common/sampling.h"

namespace nnconform {
namespace {

bool option_is_named(std::string_view option, std::string_view name) {
  if (!name.ends_with('*')) return same_ignoring_case(option, name);
  name.remove_suffix(1);
  return same_ignoring_case(option.substr(0, name.size()), name);
}

// "strides.0" or "strides.*"
bool names_item_of(const Slot& slot, std::string_view name) {
  const size_t dot = name.rfind('.');
  const std::string_view item = name.substr(dot + 1);
  return !slot.attribute.empty() && dot != std::string_view::npos &&
         same_ignoring_case(slot.name, name.substr(0, dot)) && (item == "*" || number_in(item));
}

// "with.PAD" or "with.REDUCE_*"
bool names_other_op(const OpTable& table, std::string_view name) {
  return option_is_named(std::string(kWithOption).append(table.name), name);
}

}  // namespace

bool is_known_option(std::string_view name) {
  return std::ranges::any_of(all_samplings(), [&](const Sampling* sampling) {
    return names_other_op(*sampling->table, name) || has_option(*sampling->table, name);
  });
}

bool has_option(const OpTable& table, std::string_view name) {
  const auto is_it = [&](std::string_view option) { return option_is_named(option, name); };
  return std::ranges::any_of(kCommonOptions, is_it) ||
         (table.versions.front() != 0 && is_it(kVersionOption)) ||
         std::ranges::any_of(sampling_of(table).features, is_it, &Feature::name) ||
         std::ranges::any_of(table.slots,
                             [&](const Slot& slot) { return names_item_of(slot, name); });
}

std::set<std::string> labels_meant(std::string_view option, std::string_view written,
                                   std::optional<int64_t> number) {
  std::set<std::string> labels;
  const auto consider = [&](std::string_view key, std::string_view label, bool has_number) {
    if (!option_is_named(key, option)) return;
    std::string word = option_word(label);
    if (has_number || same_ignoring_case(word, written)) labels.insert(std::move(word));
  };
  for (const Sampling* sampling : all_samplings()) {
    for (const ValueLabel& each : sampling->labels)
      consider(each.key, each.label, each.value == number);
    for (const Form& form : sampling->table->forms) consider(kFormOption, form.label, false);
    for (const TypeRow& row : sampling->table->rows) consider(kRowOption, row.label, false);
  }
  return labels;
}

}  // namespace nnconform
