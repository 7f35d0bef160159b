#include "harness/terms/words.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "model/format_error.h"

namespace nnconform {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kWildcards = "*?[";

bool is_among(std::string_view characters, char c) {
  return characters.find(c) != std::string_view::npos;
}

bool is_hex_escape(std::string_view text) {
  const auto is_digit = [](unsigned char c) { return std::isxdigit(c) != 0; };
  return text.size() >= 4 && text[1] == 'x' && is_digit(text[2]) && is_digit(text[3]);
}

size_t end_of_word(std::string_view text) {
  bool in_quotes = false;
  size_t end = 0;
  for (; end < text.size() && (in_quotes || !is_among(kBlanks, text[end])); ++end) {
    if (text[end] == '"') in_quotes = !in_quotes;
    if (text[end] == '\\') ++end;
    if (end == text.size()) throw FormatError("the line ends in a backslash");
  }
  if (in_quotes) throw FormatError("a quote is not closed");
  return end;
}

}  // namespace

Words split_words(std::string_view line) {
  Words found;
  for (line = trimmed(line); !line.empty() && line.front() != '#'; line = trimmed(line)) {
    const size_t end = end_of_word(line);
    found.words.emplace_back(line.substr(0, end));
    line.remove_prefix(end);
  }
  found.comment = line;
  return found;
}

std::string unquoted(std::string_view word) {
  std::string text;
  for (size_t i = 0; i < word.size(); ++i) {
    if (word[i] != '\\' || i + 1 == word.size()) {
      if (word[i] != '"') text += word[i];
    } else if (is_hex_escape(word.substr(i))) {
      const auto byte =
          static_cast<char>(std::stoi(std::string(word.substr(i + 2, 2)), nullptr, 16));
      text += glob_of_text({&byte, 1});
      i += 3;
    } else {
      const char c = word[++i];
      if (!is_among("nt\"", c)) text += '\\';
      text += c == 'n' ? '\n' : c == 't' ? '\t' : c;
    }
  }
  return text;
}

std::string quoted_glob(std::string_view glob) {
  // Before the first slash, these would make it a condition or a comment.
  bool needs_quotes = glob.empty() || glob.substr(0, glob.find('/')).find_first_of("=<>#") !=
                                          std::string_view::npos;
  std::string word;
  for (size_t i = 0; i < glob.size(); ++i) {
    const bool escaped = glob[i] == '\\' && i + 1 < glob.size();
    const char c = glob[escaped ? ++i : i];
    const auto byte = static_cast<unsigned char>(c);
    needs_quotes = needs_quotes || std::isgraph(byte) == 0 || c == '"';
    if (c == '\n' || c == '"') {
      word += c == '\n' ? "\\n" : "\\\"";
    } else if (std::iscntrl(byte) != 0) {
      word += fmt::format("\\x{:02x}", byte);
    } else {
      if (c == '\\' || (escaped && std::isalnum(byte) == 0)) word += '\\';
      word += c;
    }
  }
  return needs_quotes ? '"' + word + '"' : word;
}

std::string glob_of_text(std::string_view text) {
  std::string glob;
  for (const char c : text) {
    if (c == '\\' || is_among(kWildcards, c)) glob += '\\';
    glob += c;
  }
  return glob;
}

std::optional<std::string> text_of_glob(std::string_view glob) {
  std::string text;
  for (size_t i = 0; i < glob.size(); ++i) {
    if (is_among(kWildcards, glob[i])) return std::nullopt;
    text += glob[glob[i] == '\\' && i + 1 < glob.size() ? ++i : i];
  }
  return text;
}

FixedText fixed_text_of(std::string_view glob) {
  // From a bracket or a backslash on, a character may be something else.
  const size_t plain = glob.find_first_of("[\\");
  FixedText fixed{.start = glob.substr(0, glob.find_first_of("*?[\\")),
                  .parts = split_at('/', glob.substr(0, plain))};
  if (plain == std::string_view::npos) {
    fixed.end = glob.substr(glob.find_last_of("*?") + 1);
  } else {
    fixed.parts.pop_back();
  }
  std::erase_if(fixed.parts, [](std::string_view part) {
    return part.find_first_of("*?") != std::string_view::npos;
  });
  return fixed;
}

std::string_view op_in_name(std::string_view name) {
  return name.substr(0, name.find_first_of("/-"));
}

bool same_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(
      a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

}  // namespace nnconform
