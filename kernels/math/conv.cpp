#include "kernels/math/conv.h"

#include <algorithm>

#include "kernels/common/matrix_product.h"

namespace nnconform::kernels::math {
namespace {

// How many pixels share a matrix product, if each takes this many elements of memory.
Index pixels_at_once(Index elements) {
  return std::clamp<Index>((1 << 20) / (elements + 1), 1, 128);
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

constexpr Index kPadding = -1;

// Row k has the offset of the cell under tap k, for each of the pixels.
Matrix<Index> cells_by_tap(std::span<const Placement> pixels, Index taps) {
  Matrix<Index> cells = Matrix<Index>::Constant(taps, std::ssize(pixels), kPadding);
  for (Index i = 0; i < cells.cols(); ++i) {
    for (const auto& [tap, offset] : pixels[i].cells) cells(tap, i) = offset;
  }
  return cells;
}

template <class Real>
void read_patches(const In<Real>& x, const Matrix<Index>& cells, Index first_channel,
                  Matrix<Real>& patches) {
  Real* next = patches.data();
  for (Index c = 0; c < patches.rows() / cells.rows(); ++c) {
    const Real* channel = x.data + (first_channel + c) * x.strides[1];
    for (const Index offset : std::span(cells.data(), cells.size())) {
      *next++ = offset == kPadding ? 0 : channel[offset];
    }
  }
}

}  // namespace

// A patch is what one window covers of a group's channels, as a column of [C / groups, *K].
template <class Real>
void conv(const In<Real>& x, const In<Real>& w, const In<Real>& bias, const Window& window,
          Index groups, const Out<Real>& y) {
  // With no channel, nothing bounds the size of the window.
  if (w.size() == 0) return fill_with_bias(bias, y);
  const Index inputs = x.shape[1] / groups;
  const Index outputs = y.shape[1] / groups;
  const Index terms = w.without(0, 1).size();
  const Matrix<Real> filters = to_matrix(w, y.shape[1], terms);
  Matrix<Real> patches;
  Matrix<Real> sums;
  for_each_run(y, x, window, pixels_at_once(terms), [&](std::span<const Placement> pixels) {
    const Matrix<Index> cells = cells_by_tap(pixels, terms / inputs);
    const Index count = cells.cols();
    patches.resize(terms, count);
    for (Index group = 0; group < groups; ++group) {
      read_patches(x, cells, group * inputs, patches);
      sums.setZero(outputs, count);
      add_portable_product<Real>({&filters(group * outputs, 0), outputs, terms, terms},
                                 {patches.data(), terms, count, count},
                                 {sums.data(), outputs, count, count});
      for (Index row = 0; row < outputs; ++row) {
        const Index m = group * outputs + row;
        const Real start = bias_of(bias, m);
        for (Index i = 0; i < count; ++i) y.channel(pixels[i].offset, m) = sums(row, i) + start;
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
