#pragma once

#include <optional>
#include <vector>

#include "model/model.h"
#include "suite/common/random.h"
#include "suite/sample/recipe.h"

// The numbers of a computed case.
namespace nnconform {

// Real values in a style. They stay inside `range` if the spec gives one.
std::vector<double> draw_values(OperandType type, size_t count, Style style,
                                std::optional<Range> range, Random& random);

// Fills in the digits of large integers that a double lacks.
std::vector<Wide> with_low_digits(const std::vector<double>& values, Random& random);

// Moves such values into the top eighth of their range, or the bottom one if they are to be
// negative. Small integers become 1 or 2.
void keep_to_one_side(std::vector<double>& values, OperandType type, Style style,
                      std::optional<Range> range);

// Keeps about `most` of such values. The rest become the whole number that is nearest to 0 within
// the range, which a sum or a product takes in without rounding. Where the style is what a case is
// for, as with negative or extreme values, the first half is spared.
void thin_out(std::vector<double>& values, Style style, size_t most, std::optional<Range> range,
              Random& random);

// NaN, both infinities and so on.
std::vector<double> special_numbers(const std::vector<Special>& specials);

// Puts one of `numbers` in the place of about one value in `gap`, and of the last, which a
// vectorized loop leaves to other code. A tensor that may be a single factor or limit is spared.
void scatter(std::vector<double>& values, const std::vector<double>& numbers, int gap,
             Random& random);

// Sets a scale and a zero point under which the operand's codes cover these values. With a
// `headroom` of 1 they just fit, and below 1 both ends saturate. A per-channel operand's values are
// shrunk channel by channel, so that its scales differ widely.
void fit_quantization(Operand& operand, const Extents& shape, std::vector<double>& values,
                      double headroom, Random& random);

}  // namespace nnconform
