#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/case_file.h"
#include "formats/case_json.h"

namespace nnconform {

struct FoundCaseFiles {
  std::vector<std::string> files;     // Or ONNX test folders.
  std::vector<std::string> problems;  // Each names a path behind which cases may be missing.
};

// The files that these paths stand for. A folder is searched, through links too, for .jsonl and
// .json in any letter case, and for ONNX test folders. A file that is reached twice is listed once.
// "-" stands for itself.
// For `Purpose::ModelOnly`, .onnx and .tflite files are found too.
FoundCaseFiles find_case_files(const std::vector<std::string>& paths,
                               Purpose purpose = Purpose::Run);

// Whether one of those is a model by its name, and whether it is an ONNX test folder.
bool is_model_file(const std::string& found);
bool is_tflite_file(const std::string& found);
// An Android spec is a program, which only `import` runs.
bool is_android_spec(const std::string& found);
bool is_test_folder(const std::string& found);

// Where the .npy files of a case file must be. Nothing for standard input.
std::optional<std::filesystem::path> folder_of(const std::string& found);
CaseFile::Layout layout_of(const std::string& found);

// All the files that the cases of one of those may be read from.
std::vector<std::filesystem::path> files_read_for(const std::string& found);

}  // namespace nnconform
