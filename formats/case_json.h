#pragma once

#include <string>
#include <string_view>

#include "model/case.h"
#include "model/format_error.h"

// The case format of docs/case-format.md.
namespace nnconform {

inline constexpr int kCaseFormat = 1;

// `validate` looks at the model alone, so it does not insist on data to run it with.
enum class Purpose : uint8_t { Run, ModelOnly };

// Throws FormatError. A model that breaks a rule is well-formed, and is read as written.
Case parse_case(std::string_view text, Purpose purpose = Purpose::Run);

// One line, without the newline.
std::string format_case(const Case& test);

}  // namespace nnconform
