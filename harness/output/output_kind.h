#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace nnconform {

enum class OutputKind : uint8_t {
  Results,      // --json of run, merge and fuzz.
  Diagnostics,  // --json of validate.
  Strength,     // --json of strength.
  Journal,
  Junit,
  Html,
  Markdown,
};

// Such as "a results file", for a message.
std::string_view describe_kind(OutputKind kind);

// Whether this is a regular file, or a link to one, that nnconform wrote as that kind of output.
// False for one that is missing, empty or unreadable.
bool is_output_of_kind(const std::filesystem::path& path, OutputKind kind);

}  // namespace nnconform
