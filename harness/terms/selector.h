#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "harness/results/run_record.h"

// The one vocabulary for "which cases": of baselines, of --require, and of the conditions that
// shrinking finds. docs/reference/terms.md has the syntax.
namespace nnconform {

struct Term {
  enum class Key : uint8_t { Name, Op, Type, Option, Level, Subset, Cpu, Driver, Release };
  enum class Relation : uint8_t { Is, IsNot, Above, Below };

  std::string text;  // As it is written.
  Key key = Key::Name;
  Relation relation = Relation::Is;
  std::string field;  // Which option. One that ends in * stands for any that starts so.
  std::vector<std::string> values;     // Any of them will do. A name has one, its glob.
  std::optional<std::string> literal;  // The name, if its glob has no wildcard.
  int64_t limit = 0;                   // For Above and Below.
  int64_t modulus = 0;                 // If above 0, the option's remainder is compared.
  std::string other_field;             // The option that it is compared with, in place of a value.

  bool is(Key wanted) const { return key == wanted && relation == Relation::Is; }
  // It is about the machine or the driver, not the case.
  bool is_environment() const {
    return key == Key::Cpu || key == Key::Driver || key == Key::Release;
  }
  bool holds(const Result& result, const RunRecord& record) const;
};

struct Option {
  std::string_view name;
  std::string_view value;
};
std::vector<Option> options_in(const CaseFacts& facts);
// Nothing for a label.
std::optional<int64_t> number_in(std::string_view value);

Term name_term(const std::string& glob);
Term op_term(std::vector<std::string> ops, Term::Relation relation = Term::Relation::Is);
// The operation as its spec spells it, if some op set has it in any letter case.
std::optional<std::string> spelled_op(std::string_view name);
// Throws FormatError.
Term parse_term(std::string_view word);

struct Selector {
  std::vector<Term> terms;  // All must hold.

  // The first term that says what this is, or null.
  const Term* find(Term::Key key) const;
  bool names_one_case() const;
  bool matches(const Result& result, const RunRecord& record) const;
  std::string text() const;
};

// Throws FormatError.
Selector parse_selector(std::span<const std::string> words);

// Whether a word is "KEY=VALUE" or the like with one of the keys.
bool is_known_condition(std::string_view word);

}  // namespace nnconform
