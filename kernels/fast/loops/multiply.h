#pragma once

#include "kernels/fast/loops/convolve.h"

// A matrix product. Weights are not rearranged ahead of time, so the larger matrix is always read
// as it lies, and only once.
namespace nnconform::fast {
namespace {

constexpr Index kFewRows = 8;
constexpr Index kLongRow = 32;

constexpr int kDotsAtOnce = 4;
constexpr Index kBytesAhead = 512;  // How far the weights are fetched before their use.

// Each of `rows` times `values`. A sum has a strand for each float of a cache line, however wide a
// vector is. The strands are added in order, and then the terms that fill no line.
template <class Stored>
void dot_products(const Reader<Stored>& reader, const Stored* const* rows, const float* values,
                  Index depth, SumOf<Stored>* results) {
  using Sum = SumOf<Stored>;
  constexpr Index kStrands = kCacheLine / sizeof(float);
  constexpr int kVectors = kStrands / kLanes;
  const Index in_lines = depth / kStrands * kStrands;
  std::fill_n(results, kDotsAtOnce, Sum{0});
  for (Index k = 0; k < in_lines;) {
    Floats strands[kDotsAtOnce * kVectors] = {};
    for (const Index end = std::min(k + kTermsAtOnce<Stored> * kStrands, in_lines); k < end;
         k += kStrands) {
      NNCONFORM_UNROLL
      for (int i = 0; i < kDotsAtOnce; ++i)
        __builtin_prefetch(reinterpret_cast<const char*>(rows[i] + k) + kBytesAhead);
      NNCONFORM_UNROLL
      for (int i = 0; i < kDotsAtOnce * kVectors; ++i) {
        const Index at = k + i % kVectors * kLanes;
        strands[i] =
            multiply_add(reader.whole(rows[i / kVectors] + at), load(values + at), strands[i]);
      }
    }
    Sum sums[kDotsAtOnce * kStrands];
    NNCONFORM_UNROLL
    for (int i = 0; i < kDotsAtOnce * kVectors; ++i) {
      store(to_sums<Sum>(strands[i]), sums + i * kLanes);
    }
    for (int i = 0; i < kDotsAtOnce * kStrands; ++i) results[i / kStrands] += sums[i];
  }
  for (int i = 0; i < kDotsAtOnce; ++i) {
    for (Index k = in_lines; k < depth; ++k) {
      results[i] += static_cast<Sum>(reader.one(rows[i][k]) * values[k]);
    }
  }
}

// With few rows of values, a tile would be mostly empty.
template <class Stored>
void sum_by_dots(const ProductShape& shape, const Source& values, const Source& weights,
                 SumOf<Stored>* sums) {
  const Reader<Stored> value_reader(values);
  const Scratch<float> decoded(shape.rows * shape.depth);
  for (Index row = 0; row < shape.rows; ++row) {
    value_reader.decode(value_reader.row(row), shape.depth, decoded.at(row * shape.depth));
  }
  // Each of the dots has its own share of the weights, and so reads straight through memory.
  const Reader<Stored> reader(weights);
  const Index share = round_up(shape.columns, kDotsAtOnce) / kDotsAtOnce;
  for (Index step = 0; step < share; ++step) {
    Index columns[kDotsAtOnce];
    const Stored* rows[kDotsAtOnce];
    for (int i = 0; i < kDotsAtOnce; ++i) {
      columns[i] = std::min(i * share + step, shape.columns - 1);
      rows[i] = reader.row(columns[i]);
    }
    for (Index row = 0; row < shape.rows; ++row) {
      SumOf<Stored> results[kDotsAtOnce];
      dot_products(reader, rows, decoded.at(row * shape.depth), shape.depth, results);
      for (int i = 0; i < kDotsAtOnce; ++i) sums[row * shape.columns + columns[i]] = results[i];
    }
  }
}

// A product is a 1x1 convolution of an image that is one pixel wide.
inline Window pointwise(Index rows, Index columns, Index depth) {
  return {1, {rows, rows, 1}, {1, 1, 1}, depth, columns};
}

template <class Sum>
struct TileTransposer {
  Sum* sums;
  Index stride;  // A whole number of tiles.

  void operator()(const Tile<Sum>& tile, const Place& place) const {
    Sum cells[kTileRows][kTileColumns];
    std::memcpy(cells, &tile, sizeof cells);
    for (Index column = 0; column < place.columns; ++column) {
      Sum* to = sums + (place.column + column) * stride + place.row;
      NNCONFORM_UNROLL
      for (int row = 0; row < kTileRows; ++row) to[row] = cells[row][column];
    }
  }
};

template <class Stored>
void multiply(const ProductShape& shape, const Source& values, const Source& weights,
              const Sink& sink) {
  using Sum = SumOf<Stored>;
  const auto [rows, columns, depth] = shape;
  const bool by_dots = rows < kFewRows && depth >= kLongRow;
  if (!by_dots && rows >= columns) {
    return convolve<Stored>(pointwise(rows, columns, depth), 1, values, weights, sink);
  }
  const Index stride = by_dots ? columns : round_up(columns, kTileRows);
  const Scratch<Sum> sums(rows * stride);
  if (by_dots) {
    sum_by_dots<Stored>(shape, values, weights, sums.at(0));
  } else {
    const Window swapped = pointwise(columns, rows, depth);
    Convolution<Stored>(swapped, 1, weights, values)
        .for_each_tile(TileTransposer<Sum>{sums.at(0), stride});
  }
  const SumWriter<Stored> writer(sink, columns);
  for (Index row = 0; row < rows; ++row) {
    for (Index column = 0; column < columns; column += kLanes) {
      const Vector<Sum> block[1][1] = {{load(sums.at(row * stride + column))}};
      writer.write(block, {row, 1, column, columns - column});
    }
  }
}

}  // namespace
}  // namespace nnconform::fast
