#pragma once

#include <cstdint>

#include "model/operand_type.h"

// Floating-point elements of any width, from their rows of the table.
namespace nnconform {

// The code of the nearest value, with ties to even, for an element of at most 16 bits. It rounds
// once, where going through float would round twice. What is too large becomes infinity, or NaN if
// the element has none, or the highest value if it has neither.
uint16_t float_code(Element element, Wide value);
double float_value(Element element, uint16_t code);

// The same rounding, for a float element of any width.
double rounded_to(Element element, double value);

// The largest relative error of one rounding.
double unit_roundoff(Element element);
double smallest_normal(Element element);

}  // namespace nnconform
