#pragma once

#include <cstdint>

namespace nnconform {

// IEEE 754 binary16. Converts straight from double, because going through float rounds twice.
uint16_t to_float16(double value);
double from_float16(uint16_t bits);

}  // namespace nnconform
