#include "kernels/math/conv.h"

#include <algorithm>

#include "kernels/common/matrix_product.h"

namespace nnconform::kernels::math {
namespace {

// How many pixels share a matrix product, if each takes this many elements of memory.
Index pixels_at_once(Index elements) {
  return std::clamp<Index>((1 << 20) / (elements + 1), 1, 64);
}

template <class Real>
Real bias_of(const In<Real>& bias, Index channel) {
  return bias.data != nullptr ? bias.data[channel * bias.strides[0]] : 0;
}

template <class Real>
void fill_with_bias(const In<Real>& bias, const Out<Real>& y) {
  StridedWalk results = y.walk();
  for (Index left = y.size(); left > 0; --left) {
    const Real start = bias_of(bias, results.index()[1]);
    y.data[results.next()] = start;
  }
}

}  // namespace

// A patch is what one window covers of a group's channels, as [*K, C / groups].
template <class Real>
void conv(const In<Real>& x, const In<Real>& w, const In<Real>& bias, const Window& window,
          Index groups, const Out<Real>& y) {
  // With no channel, nothing bounds the size of the window.
  if (w.size() == 0) return fill_with_bias(bias, y);
  const Index inputs = x.shape[1] / groups;
  const Index outputs = y.shape[1] / groups;
  const Index terms = w.without(0, 1).size();
  const Matrix<Real> filters = to_matrix(w.moved(1, w.rank() - 1), y.shape[1], terms);
  Matrix<Real> patches;
  Matrix<Real> sums;
  for_each_run(y, x, window, pixels_at_once(terms), [&](std::span<const Placement> pixels) {
    for (Index group = 0; group < groups; ++group) {
      patches.setZero(std::ssize(pixels), terms);
      for (Index i = 0; i < patches.rows(); ++i) {
        for (const auto& [tap, offset] : pixels[i].cells) {
          for (Index c = 0; c < inputs; ++c) {
            patches(i, tap * inputs + c) = x.channel(offset, group * inputs + c);
          }
        }
      }
      sums.setZero(patches.rows(), outputs);
      add_product<Real>(patches, filters.middleRows(group * outputs, outputs), sums);
      for (Index i = 0; i < sums.rows(); ++i) {
        for (Index m = group * outputs; m < (group + 1) * outputs; ++m) {
          y.channel(pixels[i].offset, m) = sums(i, m - group * outputs) + bias_of(bias, m);
        }
      }
    }
  });
}

// A patch is what one pixel sends to a group's channels, as [*K, M / groups].
template <class Real>
void conv_transpose(const In<Real>& x, const In<Real>& w, const In<Real>& bias,
                    const Window& window, Index groups, const Out<Real>& y) {
  const Index inputs = x.shape[1] / groups;
  const Index outputs = y.shape[1] / groups;
  const Index sent = w.without(0, 1).size();
  const Matrix<Real> filters =
      to_matrix(w.moved(1, w.rank() - 1).moved(0, w.rank() - 1), sent, x.shape[1]);
  fill_with_bias(bias, y);
  if (w.size() == 0) return;
  Matrix<Real> values;
  Matrix<Real> patches;
  for_each_run(x, y, window, pixels_at_once(sent), [&](std::span<const Placement> pixels) {
    for (Index group = 0; group < groups; ++group) {
      values.resize(std::ssize(pixels), inputs);
      for (Index i = 0; i < values.rows(); ++i) {
        for (Index c = 0; c < inputs; ++c) {
          values(i, c) = x.channel(pixels[i].offset, group * inputs + c);
        }
      }
      patches.setZero(values.rows(), sent);
      add_product<Real>(values, filters.middleCols(group * inputs, inputs), patches);
      for (Index i = 0; i < patches.rows(); ++i) {
        for (const auto& [tap, offset] : pixels[i].cells) {
          for (Index m = 0; m < outputs; ++m) {
            y.channel(offset, group * outputs + m) += patches(i, tap * outputs + m);
          }
        }
      }
    }
  });
}

template void conv(const In<float>&, const In<float>&, const In<float>&, const Window&, Index,
                   const Out<float>&);
template void conv(const In<double>&, const In<double>&, const In<double>&, const Window&, Index,
                   const Out<double>&);
template void conv_transpose(const In<float>&, const In<float>&, const In<float>&, const Window&,
                             Index, const Out<float>&);
template void conv_transpose(const In<double>&, const In<double>&, const In<double>&, const Window&,
                             Index, const Out<double>&);

}  // namespace nnconform::kernels::math
