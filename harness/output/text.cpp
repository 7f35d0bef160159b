#include "harness/output/text.h"

#include <algorithm>
#include <cstdio>

#include "harness/output/exit_status.h"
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

std::string attempts_text(const Result& result) {
  std::string text;
  for (const Status attempt : result.attempts) {
    text.append(text.empty() ? "" : ", then ").append(to_string(attempt));
  }
  return text;
}

void print_error(const std::string& origin, const std::string& cause) {
  std::fflush(stdout);
  // Not fmt::print, which would throw if the log is on the disk that is full.
  std::fputs(indented(origin + ": error: " + cause, "").c_str(), stderr);
}

int nothing_selected() {
  print_error("nnconform", "no case is selected; `nnconform list` shows their names");
  return kCannotWork;
}

}  // namespace nnconform
