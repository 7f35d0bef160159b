#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace nnconform {

// An extent of 0 is an empty tensor. Only files and the protocol write "unknown" as 0.
inline constexpr int64_t kUnknownExtent = -1;

using Extents = std::vector<int64_t>;

// Holds nothing if the rank is unknown, and no extents for a scalar.
using Shape = std::optional<Extents>;

bool fully_known(const Shape& shape);

// The product of the known extents. Saturates rather than overflows.
int64_t element_count(std::span<const int64_t> extents);

// True unless the two differ in something that both know.
bool compatible(const Shape& a, const Shape& b);

// All that two compatible shapes know.
Shape merge(const Shape& a, const Shape& b);

// "[2, ?, 4]"
std::string to_string(const Extents& extents);

}  // namespace nnconform
