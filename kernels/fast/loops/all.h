#pragma once

#include "kernels/fast/loops/convolve.h"
#include "kernels/fast/loops/depthwise.h"
#include "kernels/fast/loops/multiply.h"
#include "kernels/fast/loops/pool.h"

// The file that includes this has first defined its instruction set's vectors and primitives, as
// portable.cpp does.
namespace nnconform::fast {
namespace {

template <class Stored>
constexpr Routines kRoutines = {multiply<Stored>, convolve<Stored>, depthwise<Stored>,
                                average<Stored>,  maximum<Stored>,  resample<Stored>};

constexpr Routines kFloats = kRoutines<float>;
constexpr Routines kCodes = kRoutines<uint8_t>;

}  // namespace
}  // namespace nnconform::fast
