#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "suite/common/split.h"

// The spelling of terms and of a baseline's lines.
namespace nnconform {

struct Words {
  std::vector<std::string> words;  // As written, with their quotes.
  std::string comment;             // From its "#" on.
};

// Throws FormatError for a quote that is not closed.
Words split_words(std::string_view line);

// Drops the quotes and decodes \n, \t, \" and \xHH. Other backslashes are left for the glob.
std::string unquoted(std::string_view word);
// The reverse, in quotes only if it needs them.
std::string quoted_glob(std::string_view glob);

// A glob that matches this text alone, and the reverse: nothing if the glob has a wildcard.
std::string glob_of_text(std::string_view text);
std::optional<std::string> text_of_glob(std::string_view glob);

// What every name that fits a glob has.
struct FixedText {
  std::string_view start;
  std::string_view end;
  std::vector<std::string_view> parts;  // Between slashes.
};
FixedText fixed_text_of(std::string_view glob);

// The operation that a built-in case's name starts with: "conv" for "conv-11/basic".
std::string_view op_in_name(std::string_view name);

bool same_ignoring_case(std::string_view a, std::string_view b);
std::string_view trimmed(std::string_view text);

}  // namespace nnconform
