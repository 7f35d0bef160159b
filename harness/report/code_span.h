#pragma once

#include <string>
#include <string_view>

namespace nnconform::reports {

inline constexpr size_t kLongestSpan = 400;

// For Markdown, where foreign text goes only into code spans: no markup, @mention or :emoji: is
// read there. The text is cut at kLongestSpan bytes.
std::string code_span(std::string_view text);
// The same, in a table.
std::string code_cell(std::string_view text);

}  // namespace nnconform::reports
