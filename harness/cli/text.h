#pragma once

#include <string>
#include <string_view>

namespace nnconform {

// Spells out control characters, so that a case name or a driver's output stays text on a terminal.
std::string printable(std::string_view text);

// The same, keeping the lines and starting each with `indent`.
std::string indented(std::string_view text, std::string_view indent);

std::string shell_word(std::string_view word);

// A glob that matches this name alone.
std::string literal_glob(std::string_view name);

}  // namespace nnconform
