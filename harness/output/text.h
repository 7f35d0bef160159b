#pragma once

#include <string>
#include <string_view>

#include "harness/runner/result.h"

// Text for a terminal or a log.
namespace nnconform {

// Spells out control characters, so that a case name or a driver's output stays text on a terminal.
std::string printable(std::string_view text);

// The same, keeping the lines and starting each with `indent`.
std::string indented(std::string_view text, std::string_view indent);

// "crash, then pass"
std::string attempts_text(const Result& result);

void print_error(const std::string& origin, const std::string& cause);
// Says so, and returns the exit status for it.
int nothing_selected();

}  // namespace nnconform
