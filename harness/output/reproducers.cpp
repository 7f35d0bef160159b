#include "harness/output/reproducers.h"

#include <unistd.h>

#include <cctype>
#include <fstream>

#include <fmt/format.h>

#include "harness/output/onnx_reproducer.h"
#include "harness/output/report_file.h"
#include "suite/common/random.h"

namespace nnconform {

namespace fs = std::filesystem;

namespace {

bool holds_only(const fs::path& path, const std::string& line) {
  if (!fs::is_regular_file(path) || fs::file_size(path) != line.size() + 1) return false;
  std::ifstream file(path, std::ios::binary);
  std::string held;
  return std::getline(file, held) && held == line;
}

}  // namespace

void check_reproducer_folder(const fs::path& folder) {
  fs::path existing = fs::current_path() / folder;
  while (!fs::exists(existing)) existing = existing.parent_path();
  if (folder.empty() || !fs::is_directory(existing) || access(existing.c_str(), W_OK) != 0) {
    throw std::runtime_error(
        fmt::format("cannot write reproducers in '{}'; give --out a folder", folder.string()));
  }
}

std::string write_reproducer(const fs::path& folder, const Group& group,
                             const DriverSettings& driver) {
  // A case file may call its operation anything.
  std::string stem = group.ops.back().substr(0, 64);
  std::transform(stem.begin(), stem.end(), stem.begin(),
                 [](unsigned char c) { return std::isalnum(c) != 0 ? std::tolower(c) : '_'; });
  stem += fmt::format("-{:08x}", Random(0, format_case(group.test)).next() >> 32);
  Case test = group.test;
  if (group.shrunk) test.name = "shrunk/" + stem;
  // A condition knows a variation by the end of a case's name.
  if (!group.variation.empty()) test.name.append("/").append(group.variation);
  if (auto path = write_onnx_reproducer(folder / stem, test, driver)) return std::move(*path);
  const std::string line = format_case(test);
  fs::create_directories(folder);
  // Someone may have edited an earlier reproducer of this name.
  fs::path path = folder / (stem + ".jsonl");
  for (int copy = 2; fs::exists(fs::symlink_status(path)); ++copy) {
    if (holds_only(path, line)) return path.string();
    path = folder / fmt::format("{}-{}.jsonl", stem, copy);
  }
  ReportFile(path).write(line);
  return path.string();
}

}  // namespace nnconform
