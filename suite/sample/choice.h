#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace nnconform {

// One random choice of a draw. Its key is the draw's name, then "@n" for the draw's later calls,
// then "#n" for a call's later rounds in a comprehension.
struct Choice {
  enum class Kind : uint8_t {
    Range,     // A pin is clamped to the limits.
    Extent,    // A pin may go above the usual limit, and to 0 if the lower limit is 1.
    Option,    // A pin counts if it is among the options.
    Fraction,  // Steps along a real interval, or a step of a shuffle.
  };

  Kind kind;
  int64_t value;
  int64_t lowest;
  int64_t highest;
  std::vector<int64_t> options;
};

using Choices = std::map<std::string, Choice>;

}  // namespace nnconform
