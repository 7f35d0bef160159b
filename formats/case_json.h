#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/case.h"
#include "model/format_error.h"

// The case format of docs/reference/case-files.md.
namespace nnconform {

inline constexpr int kCaseFormat = 1;

// `validate` looks at the model alone, so it does not insist on data to run it with.
enum class Purpose : uint8_t { Run, ModelOnly };

// Throws FormatError. A model that breaks a rule is well-formed, and is read as written. The
// .npy files that it names must be inside `folder`.
Case parse_case(std::string_view text, Purpose purpose = Purpose::Run,
                const std::optional<std::filesystem::path>& folder = std::nullopt);

// Those files. What is malformed or missing is left for `parse_case` to report.
std::vector<std::filesystem::path> npy_files_of(std::string_view text,
                                                const std::filesystem::path& folder);

// One line, without the newline.
std::string format_case(const Case& test);

}  // namespace nnconform
