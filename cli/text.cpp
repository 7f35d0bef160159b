#include "cli/text.h"

#include <algorithm>

#include "harness/report/escape.h"

namespace nnconform {

std::string printable(std::string_view text) { return visible(text); }

std::string indented(std::string_view text, std::string_view indent) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    shown.append(indent).append(printable(line)).append("\n");
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return shown;
}

}  // namespace nnconform
