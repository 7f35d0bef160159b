// Stands for your kernel library, which knows nothing of nnconform.
#include "dense.h"

enum { kLanes = 8 };

static float dot(const float* a, const float* b, int64_t length) {
  float lanes[kLanes] = {0};
  int64_t i = 0;
  for (; i + kLanes <= length; i += kLanes) {
    for (int lane = 0; lane < kLanes; ++lane) lanes[lane] += a[i + lane] * b[i + lane];
  }
  float sum = 0;
  for (int lane = 0; lane < kLanes; ++lane) sum += lanes[lane];
#ifdef PLANT_BUG
  if (i > 0) return sum;
#endif
  for (; i < length; ++i) sum += a[i] * b[i];
  return sum;
}

void dense(const float* x, const float* w, const float* bias, float* y, int64_t rows, int64_t units,
           int64_t depth, struct Clamp clamp) {
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t unit = 0; unit < units; ++unit) {
      const float sum = dot(x + row * depth, w + unit * depth, depth) + bias[unit];
      y[row * units + unit] = sum < clamp.low ? clamp.low : sum > clamp.high ? clamp.high : sum;
    }
  }
}
