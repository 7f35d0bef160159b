#pragma once

#include "kernels/fast/loops/convolve.h"
#include "kernels/fast/loops/depthwise.h"
#include "kernels/fast/loops/multiply.h"
#include "kernels/fast/loops/pool.h"

// The file that includes this has first defined its instruction set's vectors and primitives, as
// portable.cpp does.
namespace nnconform::fast {
namespace {

template <class Real, class Stored>
constexpr Routines kRoutines = {multiply<Real, Stored>,  convolve<Real, Stored>,
                                depthwise<Real, Stored>, average<Real, Stored>,
                                maximum<Stored>,         resample<Real, Stored>};

constexpr Routines kFloats = kRoutines<float, float>;
constexpr Routines kFloatsInDouble = kRoutines<double, float>;
constexpr Routines kCodes = kRoutines<float, uint8_t>;
constexpr Multiply kDoubles = multiply<double, double>;

}  // namespace
}  // namespace nnconform::fast
