#pragma once

#include <string>
#include <vector>

namespace nnconform {

struct FoundCaseFiles {
  std::vector<std::string> files;
  std::vector<std::string> problems;  // Each names a path behind which cases may be missing.
};

// The files that these paths stand for. A folder is searched, through links too, for .jsonl and
// .json in any letter case. A file that is reached twice is listed once. "-" stands for itself.
FoundCaseFiles find_case_files(const std::vector<std::string>& paths);

}  // namespace nnconform
