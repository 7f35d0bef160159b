// Each lane of a vector holds one result, which takes its terms in order, and no multiplication is
// fused with an addition. So the width of the vectors changes no bit. It shares no loop with the
// fast kernels, whose oracle it is.
#include "kernels/common/portable_product.h"

#include "kernels/vectors/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/common/portable_product.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nnconform::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// This many terms are added up, and then to the result. Unlike the tile's size, it decides the
// bits.
constexpr int64_t kTermsAtOnce = 128;
constexpr int kTileRows = 6;
constexpr int kTileVectors = HWY_MAX_BYTES >= 64 ? 4 : 2;

template <class Real>
constexpr int64_t kRealLanes = hn::MaxLanes(hn::ScalableTag<Real>());
template <class Real>
constexpr int64_t kTileColumns = kTileVectors* kRealLanes<Real>;

template <class T>
StridedMatrix<T> block_of(StridedMatrix<T> matrix, int64_t row, int64_t rows, int64_t column,
                          int64_t columns) {
  return {&matrix(row, column), std::min(rows, matrix.rows - row),
          std::min(columns, matrix.columns - column), matrix.row_stride, matrix.column_stride};
}

// Copies a block of the right factor to rows of kTileColumns, which it fills up with zeros.
template <class Real>
void fill_panel(StridedMatrix<const Real> block, Real* panel) {
  constexpr int64_t kColumns = kTileColumns<Real>;
  if (block.column_stride == 1 && block.columns == kColumns) {
    for (int64_t k = 0; k < block.rows; ++k) {
      std::memcpy(panel + k * kColumns, &block(k, 0), kColumns * sizeof(Real));
    }
    return;
  }
  if (block.columns < kColumns) std::fill_n(panel, block.rows * kColumns, Real{0});
  for (int64_t j = 0; j < block.columns; ++j) {
    for (int64_t k = 0; k < block.rows; ++k) panel[k * kColumns + j] = block(k, j);
  }
}

template <int kRows, class Real>
void add_tile(StridedMatrix<const Real> left, const Real* panel, StridedMatrix<Real> result) {
  constexpr int64_t kLanes = kRealLanes<Real>;
  const hn::ScalableTag<Real> d;
  hn::Vec<decltype(d)> sums[kRows * kTileVectors];
  NNCONFORM_UNROLL
  for (int place = 0; place < kRows * kTileVectors; ++place) sums[place] = hn::Zero(d);
  for (int64_t k = 0; k < left.columns; ++k, panel += kTileColumns<Real>) {
    NNCONFORM_UNROLL
    for (int place = 0; place < kRows * kTileVectors; ++place) {
      const auto term = hn::Mul(hn::Set(d, left(place / kTileVectors, k)),
                                hn::Load(d, panel + place % kTileVectors * kLanes));
      sums[place] = hn::Add(sums[place], term);
    }
  }
  const bool is_whole = result.columns == kTileColumns<Real> && result.column_stride == 1;
  HWY_ALIGN Real tile[kRows * kTileColumns<Real>];
  NNCONFORM_UNROLL
  for (int place = 0; place < kRows * kTileVectors; ++place) {
    if (is_whole) {
      Real* to = &result(place / kTileVectors, 0) + place % kTileVectors * kLanes;
      hn::StoreU(hn::Add(hn::LoadU(d, to), sums[place]), d, to);
    } else {
      hn::Store(sums[place], d, tile + place * kLanes);
    }
  }
  for (int64_t i = 0; !is_whole && i < kRows; ++i) {
    for (int64_t j = 0; j < result.columns; ++j) result(i, j) += tile[i * kTileColumns<Real> + j];
  }
}

template <class Real>
void add_tiles(StridedMatrix<const Real> left, StridedMatrix<const Real> right,
               StridedMatrix<Real> result) {
  constexpr int64_t kColumns = kTileColumns<Real>;
  HWY_ALIGN Real panel[kTermsAtOnce * kColumns];
  for (int64_t k = 0; k < right.rows; k += kTermsAtOnce) {
    for (int64_t j = 0; j < right.columns; j += kColumns) {
      fill_panel(block_of(right, k, kTermsAtOnce, j, kColumns), panel);
      for (int64_t i = 0; i < left.rows;) {
        const int rows = left.rows - i >= kTileRows ? kTileRows : 1;
        const auto add = rows == 1 ? add_tile<1, Real> : add_tile<kTileRows, Real>;
        add(block_of(left, i, rows, k, kTermsAtOnce), panel,
            block_of(result, i, rows, j, kColumns));
        i += rows;
      }
    }
  }
}

}  // namespace
}  // namespace nnconform::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nnconform::kernels {

template <class Real>
void add_portable_product(StridedMatrix<const Real> left, StridedMatrix<const Real> right,
                          StridedMatrix<Real> result) {
  NNCONFORM_DISPATCH(add_tiles<Real>)(left, right, result);
}

template void add_portable_product(StridedMatrix<const float>, StridedMatrix<const float>,
                                   StridedMatrix<float>);
template void add_portable_product(StridedMatrix<const double>, StridedMatrix<const double>,
                                   StridedMatrix<double>);

}  // namespace nnconform::kernels
#endif
