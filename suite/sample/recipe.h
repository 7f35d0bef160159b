#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "suite/common/sampling.h"
#include "suite/sample/choice.h"

namespace nnconform {

// What the data of a computed case is like.
enum class Style : uint8_t {
  Mixed,       // Uniform over each operand's range.
  Integers,    // Small whole numbers, with zeros and repeats. An exact probe where the spec allows.
  Negative,    // All below zero.
  Extreme,     // Mostly at the top of the range, so that sums and products are as large as can be.
  Large,       // Far beyond the usual range.
  Offset,      // A large mean with a small spread.
  Saturating,  // Mixed, with a quantized output too narrow for the results.
  Special,     // Mixed, with NaN, infinities and denormals.
};

inline constexpr std::array<std::string_view, 8> kStyleNames = {
    "mixed", "integers", "negative", "extreme", "large", "offset", "saturating", "special"};

// A draw beyond these is thrown away.
struct SizeLimits {
  int64_t elements = 1 << 18;    // Of one tensor.
  int64_t operations = 1 << 24;  // The elements of an output, times the terms of each.
};

// Everything that decides a computed case. The same recipe gives the same case everywhere.
struct Recipe {
  const Sampling* sampling = nullptr;
  int row = 0;
  int form = 0;
  int version = 0;  // As the model states it.
  bool relaxed = false;
  Element float32_as = Element::Float32;
  Style style = Style::Mixed;
  uint64_t seed = 0;
  int stretch = 1;                      // Multiplies the usual limit of each extent.
  std::map<std::string, int64_t> pins;  // Choices that are not left to the seed, by key.
  // Departures from the style, which make the error bound smaller beside the answer.
  bool one_sided = false;  // Each tensor keeps to one end of its range, so that nothing cancels.
  int most_nonzero = 0;    // If above 0, about how many values of each fed tensor are not zero.
  // Departures from the sizes that the spec draws.
  int other_extents = 0;          // If above 0, each extent that has no pin.
  bool pins_pass_limits = false;  // A pin may be above the highest value of any choice.
  SizeLimits limits;
  // These take the place of about one in `special_gap` values of the spec's `special_inputs`.
  std::vector<Special> specials;
  int special_gap = 3;

  const OpTable& table() const { return *sampling->table; }
};

// Pins the choices that draw a list, item by item.
void pin_list(Recipe& recipe, const std::string& key, const Extents& values);
// Pins the choices that would give an input this shape, in NHWC order, if no symbols name its
// extents.
void pin_shape(Recipe& recipe, int slot, const Extents& shape);
// For a case whose results a fused activation would hide.
void pin_no_activation(Recipe& recipe);

// "activation=relu6"
std::string describe_choice(const Sampling& sampling, std::string_view key, int64_t value);

}  // namespace nnconform
