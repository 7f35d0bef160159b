#include "cli/commands.h"

#include <cstdio>

#include "cli/text.h"

namespace nnconform::cli {

void print_error(const std::string& origin, const std::string& cause) {
  std::fflush(stdout);
  // Not fmt::print, which would throw if the log is on the disk that is full.
  std::fputs(indented(origin + ": error: " + cause, "").c_str(), stderr);
}

int nothing_selected() {
  print_error("nnconform", "no case is selected; `nnconform list` shows their names");
  return kCannotWork;
}

int for_each_case(const Selection& selection, const std::function<void(const Case&)>& visit) {
  const auto cases = open_cases(selection);
  bool any = false;
  int status = kAllIsWell;
  while (const auto batch = cases->next()) {
    try {
      for (const Case& test : batch->load()) {
        any = true;
        visit(test);
      }
    } catch (const FormatError& error) {
      print_error(batch->origin, error.what());
      status = kCannotWork;
    }
  }
  return any || cases->left_to_other_shards() || status != kAllIsWell ? status : nothing_selected();
}

}  // namespace nnconform::cli
