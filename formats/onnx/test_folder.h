#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/onnx/reader.h"
#include "model/case.h"

// ONNX's layout for tests, and the files that `export` adds. See docs/how-to/exchange-tests.md.
namespace nnconform {

inline constexpr const char* kOnnxModelFile = "model.onnx";
// Other runners do not find a model of this name, so they cannot take it for a test to pass.
inline constexpr const char* kHiddenModelFile = "model.onnx.special";
inline constexpr const char* kManifestFile = "expectation.json";
inline constexpr const char* kRunnerToleranceFile = "data.json";
inline constexpr std::string_view kDataSetPrefix = "test_data_set_";

// What ONNX's own runner allows, unless the folder states otherwise.
inline constexpr Tolerance kOnnxRunnerTolerance = {1e-7, 1e-3};

// Such as input_0.pb.
std::string tensor_file_name(std::string_view role, size_t position);

// The folders test_data_set_N in this one, in the order of N. A test folder is one that has any.
// An exported case that has no data counts as having an empty one.
std::vector<std::filesystem::path> data_sets_in(const std::filesystem::path& folder);

// The functions below throw FormatError.

// model.onnx, or else the only model in the folder.
std::filesystem::path model_file_in(const std::filesystem::path& folder);

std::optional<Tolerance> stated_runner_tolerance(const std::filesystem::path& folder);

// Reads what the folder's manifest expects of the case. False if it has none.
bool read_manifest(const std::filesystem::path& folder, Case& test);

// Binds the inputs and outputs of a case whose types have been inferred. `names` are those of its
// main graph.
void read_data_set(const std::filesystem::path& data_set, const GraphNames& names, Case& test);

}  // namespace nnconform
