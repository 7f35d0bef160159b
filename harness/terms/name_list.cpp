#include "harness/terms/name_list.h"

#include <algorithm>
#include <map>
#include <span>
#include <unordered_map>

#include <fmt/format.h>

#include "harness/terms/selector.h"
#include "model/format_error.h"

namespace nnconform {
namespace {

constexpr size_t kLeastNamesInList = 3;
constexpr size_t kMostFoldedParts = 8;

size_t find_unescaped(std::string_view word, std::string_view wanted, size_t start) {
  for (size_t i = start; i < word.size(); i += word[i] == '\\' ? 2 : 1) {
    if (wanted.find(word[i]) != std::string_view::npos) return i;
  }
  return std::string_view::npos;
}

// The part of a name that a list could hold.
struct Gap {
  size_t start = 0;
  size_t end = 0;

  // A word holds no line break.
  std::string around(const std::string& word) const {
    return word.substr(0, start) + '\n' + word.substr(end);
  }
};

// Each part between slashes but the first, and the whole of a name from its third part on.
std::vector<Gap> gaps_of(const std::string& word) {
  std::vector<Gap> gaps;
  if (word.find_first_of("{}\"\\") != std::string::npos) return gaps;
  for (size_t slash = word.find('/'); slash < word.size() && gaps.size() < kMostFoldedParts;
       slash = gaps.back().end) {
    gaps.push_back({slash + 1, std::min(word.find('/', slash + 1), word.size())});
  }
  if (gaps.size() > 2) gaps.push_back({gaps[1].start, word.size()});
  return gaps;
}

// "a/{b|c}" for "a/b" and "a/c", which are sorted.
std::string list_of(std::span<const std::string> items) {
  const std::string& first = items.front();
  if (items.size() == 1) return first;
  const std::string shared(first.begin(), std::ranges::mismatch(first, items.back()).in1);
  const size_t start = shared.rfind('/') + 1;
  std::string list = first.substr(0, start);
  for (const std::string& item : items)
    list.append(&item == &first ? "{" : "|").append(item, start);
  return list + "}";
}

void add_lists(const std::string& around, std::span<const std::string> items, size_t room,
               std::vector<std::string>& words) {
  const bool folds = items.size() >= kLeastNamesInList;
  while (!items.empty()) {
    size_t count = 1;
    while (folds && count < items.size() && list_of(items.first(count + 1)).size() <= room) ++count;
    words.push_back(std::string(around).replace(around.find('\n'), 1, list_of(items.first(count))));
    items = items.subspan(count);
  }
}

std::vector<std::string> unfold_names(const std::string& word) {
  constexpr size_t kNone = std::string::npos;
  const size_t bar = find_unescaped(word, "|", 0);
  if (bar == kNone) return {word};
  const size_t open = find_unescaped(word, "{", 0);
  const size_t close = open < bar ? find_unescaped(word, "}", open) : kNone;
  if (close == kNone || find_unescaped(word, "|", close) != kNone) {
    throw FormatError(fmt::format(
        R"(in '{}': a name may have one list, as in add/{{a|b}}/float32; write \| for a bar)",
        word));
  }
  std::vector<std::string> words;
  for (size_t start = open + 1; start <= close;) {
    const size_t end = find_unescaped(word, "|}", start);
    words.push_back(word.substr(0, open) + word.substr(start, end - start) +
                    word.substr(close + 1));
    start = end + 1;
  }
  return words;
}

}  // namespace

bool has_name_list(std::string_view text) {
  const size_t bar = find_unescaped(text, "|", find_unescaped(text, "{", 0));
  return find_unescaped(text, "}", bar) != std::string_view::npos;
}

std::vector<std::vector<std::string>> unfold_list(std::vector<std::string> words) {
  const auto name = std::ranges::find_if_not(words, is_known_condition);
  if (name == words.end()) return {words};
  std::vector<std::vector<std::string>> lines;
  for (std::string& each : unfold_names(*name)) {
    *name = std::move(each);
    lines.push_back(words);
  }
  return lines;
}

std::vector<std::string> fold_names(std::vector<std::string> words, size_t room) {
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());
  std::unordered_map<std::string, size_t> sharing;
  for (const std::string& word : words) {
    for (const Gap& gap : gaps_of(word)) ++sharing[gap.around(word)];
  }
  std::vector<std::string> folded;
  std::map<std::string, std::vector<std::string>> lists;
  for (const std::string& word : words) {
    const std::vector<Gap> gaps = gaps_of(word);
    const auto best = std::max_element(gaps.begin(), gaps.end(), [&](const Gap& a, const Gap& b) {
      return sharing[a.around(word)] < sharing[b.around(word)];
    });
    if (best == gaps.end()) {
      folded.push_back(word);
    } else {
      lists[best->around(word)].push_back(word.substr(best->start, best->end - best->start));
    }
  }
  for (const auto& [around, items] : lists) add_lists(around, items, room, folded);
  return folded;
}

std::string with_bars_escaped(std::string_view word) {
  std::string text(word);
  for (size_t bar = find_unescaped(text, "|", 0); bar != std::string::npos;
       bar = find_unescaped(text, "|", bar + 2)) {
    text.insert(bar, 1, '\\');
  }
  return text;
}

}  // namespace nnconform
