#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct Clamp {
  float low;
  float high;
};

// y[rows][units] = x[rows][depth] times the transpose of w[units][depth], plus bias[units].
void dense(const float* x, const float* w, const float* bias, float* y, int64_t rows, int64_t units,
           int64_t depth, struct Clamp clamp);

#ifdef __cplusplus
}
#endif
