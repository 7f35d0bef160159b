#include "suite/cases/onnx_folders.h"

#include <algorithm>
#include <utility>

#include "formats/onnx/test_folder.h"
#include "formats/text.h"
#include "suite/bounds/foreign_values.h"
#include "validator/infer_types.h"

namespace nnconform {
namespace {

namespace fs = std::filesystem;

// The last `count` names of a folder's path.
std::string last_names(const std::string& folder, size_t count) {
  fs::path rest = (fs::absolute(folder) / "").lexically_normal().parent_path();
  std::string names = rest.filename().string();
  for (; count > 1 && rest.parent_path().has_filename(); --count) {
    rest = rest.parent_path();
    names.insert(0, rest.filename().string() + "/");
  }
  return names;
}

std::vector<std::string> distinct_names(const std::vector<std::string>& folders) {
  std::vector<std::string> names(folders.size());
  for (size_t count = 1;; ++count) {
    std::map<std::string, int> uses;
    for (const std::string& name : names) ++uses[name];
    bool grew = false;
    for (size_t i = 0; i < folders.size(); ++i) {
      if (count > 1 && uses[names[i]] == 1) continue;
      const std::string longer = last_names(folders[i], count);
      grew = std::exchange(names[i], longer) != longer || grew;
    }
    if (!grew) return names;
  }
}

// Empty if nnconform can judge a driver on the model.
std::string why_unsupported(const NamedModel& read, std::span<const UncheckedOperation> unchecked) {
  for (size_t graph = 0; graph < read.typings.size(); ++graph) {
    const auto found = std::ranges::find(read.typings[graph], Typing::OutOfScope);
    if (found == read.typings[graph].end()) continue;
    return in_quotes(read.names[graph].operands[found - read.typings[graph].begin()].name) +
           " is no tensor of real numbers or booleans, or needs a codebook, so it is out of scope";
  }
  if (unchecked.empty()) return "";
  // Whatever else is unchecked may only follow from an operation without a spec.
  const UncheckedOperation& first =
      *std::ranges::min_element(unchecked, {}, &UncheckedOperation::cause);
  return why_unchecked(read.model, first);
}

}  // namespace

std::map<std::string, std::vector<OnnxDataSet>> name_data_sets(
    const std::vector<std::string>& folders) {
  const std::vector<std::string> names = distinct_names(folders);
  std::map<std::string, std::vector<OnnxDataSet>> named;
  for (size_t i = 0; i < folders.size(); ++i) {
    const std::vector<fs::path> paths = data_sets_in(folders[i]);
    for (const fs::path& path : paths) {
      named[folders[i]].push_back(
          {paths.size() == 1 ? names[i] : names[i] + "/" + path.filename().string(), path});
    }
  }
  return named;
}

std::optional<Case> read_onnx_case(const OnnxDataSet& data_set,
                                   const std::function<bool(const Case&)>& is_wanted) {
  const fs::path folder = data_set.path.parent_path();
  NamedModel read = read_onnx(model_file_in(folder));
  const std::vector<UncheckedOperation> unchecked = infer_types(read.model, read.typings);
  std::string unsupported = why_unsupported(read, unchecked);
  Case test{.name = data_set.name, .model = std::move(read.model)};
  const bool exported = read_manifest(folder, test);
  if (!is_wanted(test)) return std::nullopt;
  // What is not understood may be the very mistake of a negative case.
  if (!unsupported.empty() && test.expect != Expectation::Invalid) {
    test.op = subject_of(test);
    test.model.graphs.assign(1, {});
    test.bindings.clear();
    test.unsupported = std::move(unsupported);
    return test;
  }
  read_data_set(data_set.path, read.names.front(), test);
  if (!exported) bound_foreign_values(test, stated_runner_tolerance(folder));
  return test;
}

}  // namespace nnconform
