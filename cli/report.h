#pragma once

#include <string>
#include <vector>

namespace nnconform::cli {

struct ReportOptions {
  std::vector<std::string> paths;  // Of result files. "-" is standard input.
  std::string html;
  std::string junit;
  std::string markdown;
  bool verbose = false;
  bool scoreboard = false;  // Counts by operation and type, in place of the cases.
};

// Succeeds whatever the results are: the run that wrote them was the gate.
int report(const ReportOptions& options);

}  // namespace nnconform::cli
