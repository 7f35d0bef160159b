#pragma once

namespace nnconform {

// The filter for a case whose name is empty, since an empty filter selects every case.
inline constexpr const char* kUnnamed = "(unnamed)";

}  // namespace nnconform
