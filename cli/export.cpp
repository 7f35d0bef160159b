#include <filesystem>
#include <map>
#include <set>

#include <fmt/core.h>

#include "cli/commands.h"
#include "harness/model_files/model_file.h"
#include "harness/output/own_folder.h"
#include "harness/output/text.h"
#include "harness/runner/negative_request.h"
#include "suite/cases/case_paths.h"
#include "suite/cases/onnx_export.h"
#include "validator/validator.h"

namespace nnconform::cli {
namespace {

namespace fs = std::filesystem;

class FolderExport {
 public:
  FolderExport(fs::path folder, const Selection& selection) : folder_(std::move(folder)) {
    for (const std::string& path : find_case_files(selection.paths).files) {
      if (is_test_folder(path)) being_read_.insert(fs::weakly_canonical(path));
    }
  }

  void add(const Case& test) {
    try {
      write(test, export_onnx_case(test));
    } catch (const FormatError& error) {
      // ONNX cannot say every mistake, and that is not the user's.
      if (test.unsupported.empty() && !(expects_refusal(test) && test.model.op_set == &kOnnx)) {
        return refuse(test, error.what());
      }
      ++left_out_;
      fmt::print("left out {}\n", printable(test.name + ": " + error.what()));
    }
  }

  int finish() const {
    fmt::print("{} tests and {} special cases written to {}, {} left out\n", tests_, special_,
               printable(folder_.string()), left_out_);
    return status_;
  }

 private:
  void refuse(const Case& test, const std::string& cause) {
    print_error(test.origin, fmt::format("cannot export '{}': {}", test.name, cause));
    status_ = kCannotWork;
  }

  void write(const Case& test, const ExportedCase& exported) {
    const fs::path path = folder_ / exported_path(test.name, exported);
    if (const auto [first, fresh] = origins_.try_emplace(path, test.origin); !fresh) {
      refuse(test, fmt::format("{} is taken by the case at {}", path.string(), first->second));
    } else if (being_read_.contains(fs::weakly_canonical(path))) {
      refuse(test, path.string() + " is also a test folder to read; give --out another folder");
    } else if (!write_own_folder(path, exported.files, Replace::OwnUnchanged)) {
      refuse(test, path.string() + " is in the way, and is not as an export left it; move it");
    } else {
      ++(exported.special.empty() ? tests_ : special_);
    }
  }

  fs::path folder_;
  std::set<fs::path> being_read_;
  std::map<fs::path, std::string> origins_;
  size_t tests_ = 0;
  size_t special_ = 0;
  size_t left_out_ = 0;
  int status_ = kAllIsWell;
};

Case mapped_model_as_case(const std::string& path) {
  Case test{.name = path, .model = read_model_file(path).model, .expect = Expectation::Valid};
  if (!nnconform::validate(test.model).valid()) {
    throw FormatError(path + ": is invalid, or has nodes that NNAPI lacks; `validate` names them");
  }
  return test;
}

}  // namespace

int export_cases(const Options& options) {
  const auto print = [](const Case& test) { fmt::print("{}\n", format_case(test)); };
  Selection cases = options.selection;
  const bool has_models = std::erase_if(cases.paths, is_tflite_file) > 0;
  for (const std::string& path : options.selection.paths) {
    if (is_tflite_file(path)) print(mapped_model_as_case(path));
  }
  return has_models && cases.paths.empty() ? kAllIsWell : for_each_case(cases, print, has_models);
}

int export_onnx_folders(const Options& options) {
  const Selection& selection = options.selection;
  if (selection.paths.empty() && selection.suite.op_set != &kOnnx) {
    throw std::runtime_error(
        fmt::format("the suite of {} cannot be written as ONNX; give --opset onnx",
                    selection.suite.op_set->title));
  }
  FolderExport folders(options.out, selection);
  const int status = for_each_case(selection, [&](const Case& test) { folders.add(test); });
  return std::max(status, folders.finish());
}

}  // namespace nnconform::cli
