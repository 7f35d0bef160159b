#include "harness/report/cause_line.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>

#include <fmt/core.h>

#include "suite/common/letter_case.h"
#include "suite/common/split.h"

namespace nnconform {
namespace {

constexpr size_t kMostKeyLines = 3;
constexpr size_t kShownOfLine = 400;  // By the report that shows the least.

constexpr std::string_view kCommonWords =
    " a an and are at be by can cannot code compile could error exception execute execution fail "
    "failed failure for in internal invoke is it kernel line load model node not number of on op "
    "operation operator prepare returned run running runtime runtimeerror status the to unable "
    "unknown valueerror was while with ";

// What follows one of these is a stack or a summary.
constexpr std::array<std::string_view, 5> kTrailers = {
    "stack backtrace", "stack trace", "summary:", "fatal python error", "exception raised from"};
constexpr std::array<std::string_view, 4> kAsides = {"note:", "at ", "file \"", "in a retry:"};

// The message has the engine's words after those of the harness.
constexpr std::array<std::string_view, 4> kEngineKinds = {"refused", "execution", "required",
                                                          "declined"};

std::string_view without_margins(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t>"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

bool is_in_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// The end of the list or the quoted name that starts here, or `start`. A quoted phrase is kept,
// since it is often the condition of an assertion.
size_t end_of_aside(std::string_view line, size_t start) {
  const size_t kind = std::string_view("[{'\"").find(line[start]);
  if (kind == std::string_view::npos) return start;
  const size_t end = line.find("]}'\""[kind], start + 1);
  const bool is_phrase = kind >= 2 && line.find(' ', start) < end;
  return end == std::string_view::npos || is_phrase ? start : end;
}

// Some engines put a status, a place in their code and a function's signature before the cause.
std::string_view unwrapped(std::string_view line) {
  const auto drop_through = [&](std::string_view start, std::string_view end) {
    const size_t at = line.find(end, line.find(start));
    if (at != std::string_view::npos && !telling_words(line.substr(at)).empty()) {
      line.remove_prefix(at + end.size());
    }
  };
  drop_through("Message: ", "Message: ");
  drop_through(" [with ", "] ");
  return line;
}

// A program says why before it aborts or exits. Another signal strikes amid whatever it printed.
bool had_last_words(std::string_view message) {
  return message.find("killed by signal") == std::string_view::npos ||
         message.find(fmt::format("killed by signal {} ", SIGABRT)) != std::string_view::npos;
}

std::string_view engine_part(std::string_view message) {
  for (const std::string_view lead : {"was refused: ", "execution failed: ", ": "}) {
    const size_t at = message.find(lead);
    if (at != std::string_view::npos) return message.substr(at + lead.size());
  }
  return {};
}

}  // namespace

std::vector<std::string> telling_words(std::string_view line) {
  std::vector<std::string> words;
  for (size_t i = 0; i < line.size(); ++i) {
    if (!is_in_word(line[i])) {
      i = end_of_aside(line, i);
      continue;
    }
    const size_t size =
        std::find_if_not(line.begin() + i, line.end(), is_in_word) - line.begin() - i;
    std::string word = lower_case(line.substr(i, size));
    i += size - 1;
    if (size > 1 && word.find_first_of("0123456789") == std::string::npos &&
        kCommonWords.find(" " + word + " ") == std::string_view::npos) {
      words.push_back(std::move(word));
    }
  }
  return words;
}

// The innermost cause comes last. A line that ends in a colon only introduces the next.
std::string_view last_telling_line(std::string_view text) {
  std::string_view best;
  size_t best_words = 0;
  for (const std::string_view whole : split_at('\n', text)) {
    const std::string_view line = without_margins(whole);
    const std::string lower = lower_case(line);
    const auto starts = [&](std::string_view start) { return lower.starts_with(start); };
    if (std::ranges::any_of(kTrailers, starts)) break;
    if (line.ends_with(':') || std::ranges::any_of(kAsides, starts)) continue;
    const size_t words = std::min<size_t>(telling_words(line).size(), 2);
    if (line.empty() || words < best_words) continue;
    best = line;
    best_words = words;
    if (line.ends_with(", where")) break;  // The rest gives the values of a failed check.
  }
  return best;
}

std::string_view cause_line(Status status, std::string_view kind, std::string_view message,
                            std::string_view log) {
  if (status == Status::Crash) return had_last_words(message) ? last_telling_line(log) : "";
  if (std::ranges::count(kEngineKinds, kind) == 0) return {};
  return unwrapped(last_telling_line(engine_part(message)));
}

std::vector<std::string_view> key_lines(Status status, std::string_view kind,
                                        std::string_view message, std::string_view log) {
  if (message.empty()) return {};
  const std::string_view cause = cause_line(status, kind, message, log);
  std::vector<std::string_view> lines = split_at('\n', message);
  lines.resize(std::min(lines.size(), cause.empty() ? kMostKeyLines : 1));
  if (lines.front().substr(0, kShownOfLine).find(cause.substr(0, kShownOfLine / 2)) ==
      std::string_view::npos)
    lines.push_back(cause);
  return lines;
}

}  // namespace nnconform
