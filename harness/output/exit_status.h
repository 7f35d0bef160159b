#pragma once

namespace nnconform {

inline constexpr int kAllIsWell = 0;
inline constexpr int kSomethingFailed = 1;
inline constexpr int kCannotWork = 2;

}  // namespace nnconform
