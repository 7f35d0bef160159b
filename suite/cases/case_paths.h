#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace nnconform {

struct FoundCaseFiles {
  std::vector<std::string> files;     // Or ONNX test folders.
  std::vector<std::string> problems;  // Each names a path behind which cases may be missing.
};

// The files that these paths stand for. A folder is searched, through links too, for .jsonl and
// .json in any letter case, and for ONNX test folders. A file that is reached twice is listed once.
// "-" stands for itself.
FoundCaseFiles find_case_files(const std::vector<std::string>& paths);

// All the files that the cases of one of those may be read from.
std::vector<std::filesystem::path> files_read_for(const std::string& found);

}  // namespace nnconform
