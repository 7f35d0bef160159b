#pragma once

#include <optional>
#include <string_view>

namespace nnconform {

// The number that all of the text spells, in any locale, if a double can hold it. This stands in
// for std::from_chars, which takes no double before libc++ 20.
std::optional<double> parse_decimal(std::string_view text);

}  // namespace nnconform
