#include "harness/report/code_span.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "harness/report/escape.h"

namespace nnconform::reports {

std::string code_span(std::string_view text) {
  const std::string shown = clipped(visible(text), kLongestSpan);
  if (shown.empty()) return "(none)";
  std::set<size_t> runs;
  for (size_t at = shown.find('`'); at != std::string::npos;) {
    const size_t end = std::min(shown.find_first_not_of('`', at), shown.size());
    runs.insert(end - at);
    at = shown.find('`', end);
  }
  std::string fence = "`";
  while (runs.contains(fence.size())) fence += '`';
  const bool blank = shown.find_first_not_of(' ') == std::string::npos;
  const bool padded = !blank && (!runs.empty() || shown.starts_with(' '));
  return fmt::format("{0}{1}{2}{1}{0}", fence, padded ? " " : "", shown);
}

std::string code_cell(std::string_view text) {
  std::string cell;
  for (const char c : code_span(text)) cell += c == '|' ? "\\|" : std::string(1, c);
  return cell;
}

}  // namespace nnconform::reports
