#include "suite/cases/case_paths.h"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <set>

#include "formats/mapped_file.h"
#include "formats/onnx/test_folder.h"
#include "formats/text.h"
#include "suite/common/letter_case.h"

namespace nnconform {
namespace {

namespace fs = std::filesystem;

bool is_named_like_cases(const fs::path& path) {
  const std::string name = lower_case(path.filename().string());
  return name.ends_with(".jsonl") || name.ends_with(".json");
}

bool is_named_like_report(const fs::path& path) {
  constexpr std::array kEndings = {".json", ".partial", ".xml", ".html", ".md", ".txt", ".log"};
  return path.filename() != kManifestFile && path.filename() != kRunnerToleranceFile &&
         std::ranges::count(kEndings, path.extension().string()) > 0;
}

class CaseFileSearch {
 public:
  explicit CaseFileSearch(Purpose purpose) : purpose_(purpose) {}

  void add(const std::string& path) {
    std::error_code error;
    const bool is_standard_input = path == "-";
    if (!is_standard_input && !fs::exists(path, error)) {
      found_.problems.push_back(path + ": " + (error ? error.message() : "no such file or folder"));
    } else if (!is_standard_input && fs::is_directory(path)) {
      add_folder(path);
    } else if (is_standard_input || is_first_visit(path, listed_)) {
      found_.files.push_back(path);
    }
  }

  FoundCaseFiles found() && { return std::move(found_); }

 private:
  using Visited = std::set<std::pair<dev_t, ino_t>>;

  static bool is_first_visit(const fs::path& path, Visited& visited) {
    struct stat status {};
    return stat(path.c_str(), &status) != 0 || visited.emplace(status.st_dev, status.st_ino).second;
  }

  void add_folder(const std::string& folder) {
    const size_t earlier_problems = found_.problems.size();
    passed_over_specs_ = false;
    const std::vector<std::string> below = files_below(folder);
    if (below.empty() && found_.problems.size() == earlier_problems) {
      found_.problems.push_back(
          folder + ": holds no .jsonl or .json file, and no ONNX test folder" +
          (passed_over_specs_ ? "; `import` runs .mod.py specs, and makes cases of them" : ""));
    }
    std::set<std::string> sorted;
    for (const std::string& file : below) {
      if (is_first_visit(file, listed_)) sorted.insert(file);
    }
    found_.files.insert(found_.files.end(), sorted.begin(), sorted.end());
  }

  // What a link leads to comes last, so that a file goes by its own path where it has one.
  std::vector<std::string> files_below(const fs::path& root) {
    std::vector<std::string> files;
    Visited folders;
    for (std::set<std::pair<bool, fs::path>> waiting = {{false, root}}; !waiting.empty();) {
      const auto [linked, path] = std::move(waiting.extract(waiting.begin()).value());
      std::error_code error;
      if (fs::is_directory(path, error)) {
        if (!is_first_visit(path, folders)) continue;
        if (!data_sets_in(path).empty()) {
          files.push_back(path.string());
          continue;
        }
        for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
          waiting.emplace(linked || entry.is_symlink(), entry.path());
        }
        if (error) found_.problems.push_back(path.string() + ": " + error.message());
      } else if (is_named_like_cases(path) ||
                 (purpose_ == Purpose::ModelOnly && is_model_file(path.string()))) {
        files.push_back(path.string());
      } else if (is_android_spec(path.string())) {
        passed_over_specs_ = true;
      } else if (error && !path.filename().string().starts_with('.')) {
        // It may have been a folder of cases. A hidden one is an editor's lock.
        found_.problems.push_back(path.string() + ": cannot follow this link: " + error.message());
      }
    }
    return files;
  }

  Purpose purpose_;
  FoundCaseFiles found_;
  Visited listed_;
  bool passed_over_specs_ = false;
};

// A pipe is left unread, and what is malformed is left for the command to report.
std::vector<fs::path> with_npy_files(const std::string& found) {
  std::vector<fs::path> files = {found};
  std::error_code ignored;
  if (found == "-" || is_model_file(found) || !fs::is_regular_file(found, ignored)) return files;
  try {
    // Most case files name none, and are long. UTF-16 hides the key from this look.
    const MappedFile mapped(found);
    const std::string_view text = as_text(mapped.bytes());
    const bool is_wide = text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff");
    if (!is_wide && text.find("_file") == std::string_view::npos) return files;
    std::ifstream stream(found, std::ios::binary);
    CaseFile cases(stream, layout_of(found));
    while (const auto next = cases.next()) {
      std::ranges::move(npy_files_of(next->text, folder_of(found).value()),
                        std::back_inserter(files));
    }
  } catch (const FormatError&) {
    return files;
  }
  return files;
}

}  // namespace

bool is_model_file(const std::string& found) {
  return lower_case(found).ends_with(".onnx") || fs::path(found).filename() == kHiddenModelFile ||
         is_tflite_file(found);
}

bool is_tflite_file(const std::string& found) { return lower_case(found).ends_with(".tflite"); }

bool is_android_spec(const std::string& found) { return lower_case(found).ends_with(".mod.py"); }

bool is_test_folder(const std::string& found) {
  std::error_code ignored;
  return found != "-" && fs::is_directory(found, ignored);
}

std::optional<fs::path> folder_of(const std::string& found) {
  return found == "-" ? std::nullopt : std::optional(fs::absolute(found).parent_path());
}

CaseFile::Layout layout_of(const std::string& found) {
  return lower_case(found).ends_with(".json") ? CaseFile::Layout::Json : CaseFile::Layout::Lines;
}

std::vector<fs::path> files_read_for(const std::string& found) {
  if (!is_test_folder(found)) return with_npy_files(found);
  std::error_code ignored;
  // A model's external data may have any name, so all is taken but what could be a report.
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(
           found, fs::directory_options::skip_permission_denied, ignored)) {
    if (entry.is_regular_file(ignored) && !is_named_like_report(entry.path()))
      files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

FoundCaseFiles find_case_files(const std::vector<std::string>& paths, Purpose purpose) {
  CaseFileSearch search(purpose);
  for (const std::string& path : paths) search.add(path);
  return std::move(search).found();
}

}  // namespace nnconform
