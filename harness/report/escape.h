#pragma once

#include <string>
#include <string_view>

// Keeps a case name or a driver's message plain text, wherever it is shown.
namespace nnconform {

// Spells out, as \x1b or \u202e, bytes that are not UTF-8 and characters that act instead of
// showing: controls other than the tab, line breaks and changes of direction.
std::string visible(std::string_view text);

// The same, but keeping the lines. There is no line break at the end.
std::string visible_lines(std::string_view text);

// For text or a quoted attribute, in XML or HTML.
std::string escape_xml(std::string_view text);

// One word of a shell command. It holds nothing that `visible` would change.
std::string quote_for_shell(std::string_view word);

// At most about this many bytes of valid UTF-8, with "..." for the rest.
std::string clipped(std::string text, size_t longest);

}  // namespace nnconform
