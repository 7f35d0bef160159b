#pragma once

#include "kernels/math/window.h"

// Convolutions in any number of spatial axes, for `float` and `double`. The channels are split
// into `groups` equal runs, and each run of the result reads only its own run of the input.
// The bias is [M], or has no data.
namespace nnconform::kernels::math {

// y[n, m, *s] = bias[m] + the sum over c and *k of x[n, c, *cell(s, k)] * w[m, c, *k]
// x is [N, C, *S], w is [M, C / groups, *K], and y is [N, M, *steps]. Padding reads as 0.
template <class Real>
void conv(const In<Real>& x, const In<Real>& w, const In<Real>& bias, const Window& window,
          Index groups, const Out<Real>& y);

// y[n, m, *cell(s, k)] = bias[m] + the sum of each x[n, c, *s] * w[c, m, *k] that lands there
// x is [N, C, *steps], w is [C, M / groups, *K], and y is [N, M, *S]. What lands on padding is
// lost.
template <class Real>
void conv_transpose(const In<Real>& x, const In<Real>& w, const In<Real>& bias,
                    const Window& window, Index groups, const Out<Real>& y);

}  // namespace nnconform::kernels::math
