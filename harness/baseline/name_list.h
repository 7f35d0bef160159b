#pragma once

#include <string>
#include <string_view>
#include <vector>

// "add/{a|b}/float32", which a baseline writes for several names.
namespace nnconform {

// The words that this one stands for: itself, unless it has a list. Throws FormatError.
std::vector<std::string> unfold_names(const std::string& word);

// Fewer words that stand for the same names. A list has about `room` characters at most.
std::vector<std::string> fold_names(std::vector<std::string> words, size_t room);

// Keeps a name's own bars from making a list.
std::string with_bars_escaped(std::string_view word);

}  // namespace nnconform
