#include "suite/cases/case_paths.h"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "formats/onnx/test_folder.h"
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
    const std::vector<std::string> below = files_below(folder);
    if (below.empty() && found_.problems.size() == earlier_problems) {
      found_.problems.push_back(folder +
                                ": holds no .jsonl or .json file, and no ONNX test folder");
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
      } else if (is_named_like_cases(path)) {
        files.push_back(path.string());
      } else if (error && !path.filename().string().starts_with('.')) {
        // It may have been a folder of cases. A hidden one is an editor's lock.
        found_.problems.push_back(path.string() + ": cannot follow this link: " + error.message());
      }
    }
    return files;
  }

  FoundCaseFiles found_;
  Visited listed_;
};

}  // namespace

std::vector<fs::path> files_read_for(const std::string& found) {
  std::error_code ignored;
  if (found == "-" || !fs::is_directory(found, ignored)) return {found};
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

FoundCaseFiles find_case_files(const std::vector<std::string>& paths) {
  CaseFileSearch search;
  for (const std::string& path : paths) search.add(path);
  return std::move(search).found();
}

}  // namespace nnconform
