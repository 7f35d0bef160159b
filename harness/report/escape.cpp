#include "harness/report/escape.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>

#include <fmt/core.h>

namespace nnconform {
namespace {

struct Character {
  char32_t code;
  size_t bytes;
  bool valid;
};

bool continues(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

Character first_character(std::string_view text) {
  constexpr std::array<char32_t, 5> kLowest = {0, 0, 0x80, 0x800, 0x10000};  // By length.
  const auto lead = static_cast<unsigned char>(text.front());
  const size_t bytes = std::countl_one(lead);
  const Character alone{lead, 1, bytes == 0};
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return alone;
  char32_t code = lead & (0x7f >> bytes);
  for (const char byte : text.substr(1, bytes - 1)) {
    if (!continues(byte)) return alone;
    code = (code << 6) | (byte & 0x3f);
  }
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return code < kLowest[bytes] || code > 0x10ffff || surrogate ? alone
                                                               : Character{code, bytes, true};
}

bool shows(const Character& character) {
  constexpr std::array<std::array<char32_t, 2>, 9> kHidden = {{{0x00, 0x08},
                                                               {0x0a, 0x1f},
                                                               {0x7f, 0x9f},
                                                               {0x061c, 0x061c},
                                                               {0x200e, 0x200f},
                                                               {0x2028, 0x202e},
                                                               {0x2066, 0x2069},
                                                               {0xfeff, 0xfeff},
                                                               {0xfffe, 0xffff}}};
  if (character.code >= ' ' && character.code <= '~') return true;
  return character.valid && std::none_of(kHidden.begin(), kHidden.end(), [&](const auto& range) {
           return character.code >= range[0] && character.code <= range[1];
         });
}

}  // namespace

std::string visible(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const Character character = first_character(text);
    const auto code = static_cast<uint32_t>(character.code);
    if (shows(character)) {
      shown += text.substr(0, character.bytes);
    } else {
      shown +=
          character.bytes == 1 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
    }
    text.remove_prefix(character.bytes);
  }
  return shown;
}

std::string visible_lines(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    shown.append(visible(line)).append(text.empty() ? "" : "\n");
  }
  return shown;
}

std::string escape_xml(std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"\t\n";  // An attribute's tab or newline reads as ' '.
  constexpr std::array kReferences = {"&amp;", "&lt;", "&gt;", "&quot;", "&#9;", "&#10;"};
  std::string escaped;
  escaped.reserve(text.size());
  for (const char c : visible_lines(text)) {
    if (const size_t found = kSpecial.find(c); found != std::string_view::npos) {
      escaped += kReferences[found];
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string quote_for_shell(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_-./:=,+").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
  if (visible(word) == word && word.find('\t') == std::string_view::npos) {
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
    return quoted + "'";
  }
  std::string quoted = "$'";
  for (const unsigned char c : word) {
    const bool literal = c >= ' ' && c <= '~' && c != '\'' && c != '\\' && c != '!';
    quoted += literal ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", c);
  }
  return quoted + "'";
}

std::string clipped(std::string text, size_t longest) {
  if (text.size() <= longest) return text;
  while (longest > 0 && continues(text[longest])) --longest;
  text.resize(longest);
  return text + "...";
}

}  // namespace nnconform
