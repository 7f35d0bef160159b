#pragma once

#include <string>
#include <string_view>
#include <vector>

// "add/{a|b}/float32", which a baseline writes for several names.
namespace nnconform {

bool has_name_list(std::string_view text);

// The words of a line once for each name in its list, or just once. Throws FormatError.
std::vector<std::vector<std::string>> unfold_list(std::vector<std::string> words);

// Fewer words that stand for the same names. A list has about `room` characters at most.
std::vector<std::string> fold_names(std::vector<std::string> words, size_t room);

// Keeps a name's own bars from making a list.
std::string with_bars_escaped(std::string_view word);

}  // namespace nnconform
