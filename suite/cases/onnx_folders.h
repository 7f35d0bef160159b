#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/case.h"

// The cases of folders in ONNX's test layout.
namespace nnconform {

struct OnnxDataSet {
  std::string name;  // Of its case.
  std::filesystem::path path;
};

// By test folder, its cases. Each is named for its folder, with as many of the folders above that
// as it takes to tell them apart, and for its data set if the folder has several.
std::map<std::string, std::vector<OnnxDataSet>> name_data_sets(
    const std::vector<std::string>& folders);

// Nothing unless `is_wanted`, which is asked before any data is read. Throws FormatError.
std::optional<Case> read_onnx_case(const OnnxDataSet& data_set,
                                   const std::function<bool(const Case&)>& is_wanted);

}  // namespace nnconform
