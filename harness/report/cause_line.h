#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/runner/result.h"

// Engines wrap the cause of an error in call stacks, summaries and places in their code.
namespace nnconform {

// The words of a line that could tell one error from another, in lower case: not numbers, quoted
// names, lists, or those that most errors have.
std::vector<std::string> telling_words(std::string_view line);

// The line of an engine's text that says most about the cause.
std::string_view last_telling_line(std::string_view text);

// The line in which the engine says why it failed, from a failure's message or, for a crash, from
// what it printed. Empty if it says nothing.
std::string_view cause_line(Status status, std::string_view kind, std::string_view message,
                            std::string_view log);

// A few lines that stand for a failure's message, with the cause among them.
std::vector<std::string_view> key_lines(Status status, std::string_view kind,
                                        std::string_view message, std::string_view log);

}  // namespace nnconform
