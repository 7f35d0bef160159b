#pragma once

#include "kernels/fast/loops/codec.h"

// The heart of a matrix product: a tile of sums stays in registers while its terms go by in order.
namespace nnconform::fast {
namespace {

constexpr int kTileRows = 6;
constexpr Index kTileColumns = kTileVectors * kLanes;

template <class Sum>
struct Tile {
  Vector<Sum> sums[kTileRows][kTileVectors];
};

// Term k of a row's sums is starts[row][shift + offsets[k]] times row k of the panel.
struct TileTerms {
  const float* starts[kTileRows];
  Index shift;
  const Index* offsets;
  const float* panel;
};

// Transposes up to kTileColumns rows of weights into a panel of [depth, kTileColumns].
template <class Stored>
void pack_panel(const Reader<Stored>& weights, Index first, Index count, Index depth,
                float* panel) {
  constexpr Index kBlock = 64;  // What is being written stays in the nearest cache.
  if (count < kTileColumns) std::memset(panel, 0, depth * kTileColumns * sizeof(float));
  for (Index start = 0; start < depth; start += kBlock) {
    const Index end = std::min(start + kBlock, depth);
    for (Index column = 0; column < count; ++column) {
      const Stored* row = weights.row(first + column);
      _Pragma("GCC unroll 4") for (Index k = start; k < end; ++k) panel[k * kTileColumns + column] =
          weights.one(row[k]);
    }
  }
}

[[gnu::noinline]] void sum_terms(const TileTerms& terms, Index first, Index end,
                                 Tile<float>& tile) {
  Floats sums[kTileRows][kTileVectors] = {};
  for (Index k = first; k < end; ++k) {
    Floats weights[kTileVectors];
    NNCONFORM_UNROLL
    for (int v = 0; v < kTileVectors; ++v) {
      weights[v] = load(terms.panel + (k * kTileVectors + v) * kLanes);
    }
    NNCONFORM_UNROLL
    for (int row = 0; row < kTileRows; ++row) {
      const Floats value = broadcast(terms.starts[row][terms.shift + terms.offsets[k]]);
      NNCONFORM_UNROLL
      for (int v = 0; v < kTileVectors; ++v) {
        sums[row][v] = multiply_add(value, weights[v], sums[row][v]);
      }
    }
  }
  NNCONFORM_UNROLL
  for (int row = 0; row < kTileRows; ++row) {
    NNCONFORM_UNROLL
    for (int v = 0; v < kTileVectors; ++v) tile.sums[row][v] = sums[row][v];
  }
}

template <class Stored>
void compute_tile(const TileTerms& terms, Index depth, Tile<SumOf<Stored>>& tile) {
  if constexpr (kIsCode<Stored>) {
    // Products of codes are added as floats for as long as that is exact, and then as integers.
    for (Index first = 0; first < depth; first += kExactCodeProducts) {
      Tile<float> part;
      sum_terms(terms, first, std::min(first + kExactCodeProducts, depth), part);
      NNCONFORM_UNROLL
      for (int i = 0; i < kTileRows * kTileVectors; ++i) {
        Ints& sum = tile.sums[i / kTileVectors][i % kTileVectors];
        sum = (first == 0 ? Ints{} : sum) +
              to_sums<int32_t>(part.sums[i / kTileVectors][i % kTileVectors]);
      }
    }
  } else {
    sum_terms(terms, 0, depth, tile);
  }
}

}  // namespace
}  // namespace nnconform::fast
