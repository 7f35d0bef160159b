// Reads the terms of selector.h.
#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/json/text_input.h"
#include "harness/terms/known_options.h"
#include "harness/terms/selector.h"
#include "harness/terms/words.h"
#include "model/decimal.h"
#include "suite/common/letter_case.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

// In the order of Term::Key.
constexpr std::array<std::string_view, 9> kTermKeys = {"name",   "op",  "type",   "option", "level",
                                                       "subset", "cpu", "driver", "release"};

// Where the sign of a condition starts. A word with a slash or a quote before that is a name.
size_t sign_position(std::string_view word) {
  const size_t sign = word.find_first_of("=<>/\"");
  if (sign == std::string_view::npos || word[sign] == '/' || word[sign] == '"') {
    return std::string_view::npos;
  }
  return word[sign] == '=' && sign > 0 && word[sign - 1] == '!' ? sign - 1 : sign;
}

std::optional<Term::Key> key_named(std::string_view text) {
  const auto* const found =
      std::find(kTermKeys.begin(), kTermKeys.end(), lower_case(text.substr(0, text.find('.'))));
  if (found == kTermKeys.end()) return std::nullopt;
  return static_cast<Term::Key>(found - kTermKeys.begin());
}

std::optional<int64_t> whole_number_in(std::string_view text) {
  if (const auto exact = number_in(text)) return exact;
  const auto number = parse_decimal(text);
  if (!number || !(std::abs(*number) < 0x1p53) || *number != std::floor(*number))
    return std::nullopt;
  return static_cast<int64_t>(*number);
}

int64_t needed_number(std::string_view text) {
  const auto number = whole_number_in(text);
  if (!number) throw FormatError(fmt::format("'{}' is not a whole number", text));
  return *number;
}

// "TENSOR_QUANT8_ASYMM_SIGNED" gives "quant8_signed".
std::string short_type_name(std::string_view name) {
  std::string type = lower_case(canonical_name(name));
  for (const std::string_view noise : {"tensor_", "_asymm"}) {
    if (const size_t at = type.find(noise); at != std::string::npos) type.erase(at, noise.size());
  }
  // As ONNX writes them.
  if (type.starts_with("tensor(") && type.ends_with(')')) type = type.substr(7, type.size() - 8);
  if (type == "float") return "float32";
  if (type == "double") return "float64";
  if (type == "bool8") return "bool";
  return type == "quant8_symm_per_channel" ? "quant8_per_channel" : type;
}

std::string known_type(std::string_view name) {
  std::set<std::string> known = {"relaxed", "invalid"};
  for (const TypeInfo& each : kTypes) known.emplace(each.plain_name);
  std::string type = short_type_name(name);
  if (known.contains(type)) return type;
  throw FormatError(
      fmt::format("there is no type '{}'; the types are {}", name, fmt::join(known, ", ")));
}

std::string known_op(std::string_view name) {
  if (auto op = spelled_op(name)) return std::move(*op);
  throw FormatError(
      fmt::format("there is no operation '{}'; `nnconform list --ops` names them", name));
}

// A result gives a value's label if it has one, so a number stands for its labels too.
void add_option_values(Term& term, std::string_view written) {
  const std::string value = lower_case(written);
  const auto number = whole_number_in(value == "true" ? "1" : value == "false" ? "0" : value);
  if (number) term.values.push_back(std::to_string(*number));
  const std::set<std::string> labels = labels_meant(term.field, written, number);
  term.values.insert(term.values.end(), labels.begin(), labels.end());
  if (!number && labels.empty()) {
    throw FormatError(fmt::format("'{}' is not a value of the option '{}'", written, term.field));
  }
}

std::string known_option(std::string_view name) {
  if (is_known_option(name)) return std::string(name);
  throw FormatError(fmt::format("no operation has the option '{}'", name));
}

// "C%16"
void read_option_field(Term& term, std::string_view text) {
  const size_t percent = text.find('%');
  term.field = known_option(text.substr(0, percent));
  if (percent == std::string_view::npos) return;
  term.modulus = needed_number(text.substr(percent + 1));
  if (term.modulus < 1 || term.modulus > INT32_MAX) {
    throw FormatError(fmt::format("the number after % must be from 1 to {}", INT32_MAX));
  }
}

std::string known_value(Term::Key key, std::string_view value) {
  if (key == Term::Key::Op) return known_op(value);
  if (key == Term::Key::Type) return known_type(value);
  if (key == Term::Key::Level) return std::to_string(needed_number(value));
  if (key == Term::Key::Subset && lower_case(value) != "quick" && !Shard::parse(value)) {
    throw FormatError(fmt::format("the subset '{}' is neither 'quick' nor I/N", value));
  }
  if (key == Term::Key::Cpu && value.starts_with('!')) {
    throw FormatError(fmt::format("write cpu!={} for a feature that is absent", value.substr(1)));
  }
  return key == Term::Key::Driver ? std::string(value) : lower_case(value);
}

void read_values(Term& term, const std::string& text) {
  constexpr std::string_view kOption = "option.";
  if (term.key == Term::Key::Option && lower_case(text).starts_with(kOption)) {
    if (text.ends_with('*')) throw FormatError("only the option on the left can end in *");
    term.other_field = known_option(text.substr(kOption.size()));
    return;
  }
  if (term.relation == Term::Relation::Above || term.relation == Term::Relation::Below) {
    if (term.key != Term::Key::Option && term.key != Term::Key::Level) {
      throw FormatError("only an option or a level can be compared with < and >");
    }
    term.limit = needed_number(text);
    return;
  }
  // These may hold commas of their own.
  if (term.key == Term::Key::Name || term.key == Term::Key::Driver) term.values = {text};
  if (term.key == Term::Key::Name) {
    term.literal = text_of_glob(text);
    return;
  }
  for (const std::string_view value : split_at(',', text)) {
    if (value.empty() && term.key != Term::Key::Driver) throw FormatError("a value is missing");
    if (term.key == Term::Key::Option) {
      add_option_values(term, value);
    } else {
      term.values.push_back(known_value(term.key, value));
    }
  }
}

Term parse_condition(std::string_view word, size_t sign) {
  const std::string_view left = word.substr(0, sign);
  const auto key = key_named(left);
  const size_t dot = left.find('.');
  if (!key ||
      (dot != std::string_view::npos) != (key == Term::Key::Option || key == Term::Key::Driver)) {
    throw FormatError(
        "the conditions are name, op, type, option.NAME, level, subset, cpu, driver.KEY and "
        "release; "
        "put a case's name in quotes");
  }
  Term term{.text = std::string(word), .key = *key};
  term.relation = static_cast<Term::Relation>(std::string_view("=!><").find(word[sign]));
  if (dot != std::string_view::npos) term.field = left.substr(dot + 1);
  if (term.key == Term::Key::Option) read_option_field(term, left.substr(dot + 1));
  read_values(term, unquoted(word.substr(sign + (word[sign] == '!' ? 2 : 1))));
  return term;
}

}  // namespace

std::optional<std::string> spelled_op(std::string_view name) {
  for (const OpSet* set : all_op_sets()) {
    if (find_op(name, *set) != nullptr) return std::string(name);
  }
  const OpTable* table = find_op_named(canonical_name(name));
  return table == nullptr ? std::nullopt : std::optional(std::string(table->name));
}

bool is_known_condition(std::string_view word) {
  const size_t sign = sign_position(word);
  return sign != std::string_view::npos && key_named(word.substr(0, sign));
}

Term parse_term(std::string_view word) {
  const size_t sign = sign_position(word);
  if (sign == std::string_view::npos) return name_term(unquoted(word));
  try {
    return parse_condition(word, sign);
  } catch (const FormatError& error) {
    throw FormatError(fmt::format("in '{}': {}", word, error.what()));
  }
}

Selector parse_selector(std::span<const std::string> words) {
  if (words.empty()) throw FormatError("give a name or a condition; * stands for every case");
  Selector selector;
  bool named = false;
  for (const std::string& word : words) {
    if (sign_position(word) == std::string_view::npos && std::exchange(named, true)) {
      throw FormatError(fmt::format(
          "'{}' is a second name; put a name with spaces in quotes, and a comment after #", word));
    }
    selector.terms.push_back(parse_term(word));
  }
  return selector;
}

}  // namespace nnconform
