#pragma once

#include <string>
#include <string_view>

namespace nnconform {

// Spells out control characters, so that a case name or a driver's output stays text on a terminal.
std::string printable(std::string_view text);

// The same, keeping the lines and starting each with `indent`.
std::string indented(std::string_view text, std::string_view indent);

}  // namespace nnconform
