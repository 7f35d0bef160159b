// Arranges weights as panels. Those of a group follow each other, and the groups too.
#if defined(NNCONFORM_LOOPS_PACK) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_PACK
#undef NNCONFORM_LOOPS_PACK
#else
#define NNCONFORM_LOOPS_PACK
#endif

#include "kernels/fast/loops/tile-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

// to[column, row] = from[row, column]
void transpose(const float* from, Index from_stride, Index rows, Index columns, float* to,
               Index to_stride) {
  Index row = 0;
#if HWY_TARGET != HWY_SCALAR
  const hn::FixedTag<float, 4> d;
  for (; row + 4 <= rows && columns >= 4; row += 4) {
    for (Index next = 0; next < columns; next += 4) {
      const Index column = std::min(next, columns - 4);
      const float* in = from + row * from_stride + column;
      float* out = to + column * to_stride + row;
      const auto first = hn::LoadU(d, in);
      const auto second = hn::LoadU(d, in + from_stride);
      const auto third = hn::LoadU(d, in + 2 * from_stride);
      const auto fourth = hn::LoadU(d, in + 3 * from_stride);
      const auto top_left = hn::InterleaveLower(d, first, second);
      const auto top_right = hn::InterleaveUpper(d, first, second);
      const auto bottom_left = hn::InterleaveLower(d, third, fourth);
      const auto bottom_right = hn::InterleaveUpper(d, third, fourth);
      hn::StoreU(hn::ConcatLowerLower(d, bottom_left, top_left), d, out);
      hn::StoreU(hn::ConcatUpperUpper(d, bottom_left, top_left), d, out + to_stride);
      hn::StoreU(hn::ConcatLowerLower(d, bottom_right, top_right), d, out + 2 * to_stride);
      hn::StoreU(hn::ConcatUpperUpper(d, bottom_right, top_right), d, out + 3 * to_stride);
    }
  }
#endif
  for (; row < rows; ++row) {
    for (Index column = 0; column < columns; ++column) {
      to[column * to_stride + row] = from[row * from_stride + column];
    }
  }
}

// A range of columns, or of terms.
struct Range {
  Index first;
  Index count;
};

// Floats as [terms, columns], of which one stride is 1.
struct FloatMatrix {
  const float* data;
  Index term_stride;
  Index column_stride;

  static FloatMatrix of(const Weights& weights) {
    return {static_cast<const float*>(weights.data),
            weights.channels.size == 1 ? weights.taps.stride : weights.channels.stride,
            weights.columns.stride};
  }

  Ahead ahead(Index term, Index column) const {
    if (column_stride != 1) return {data, 0};
    return {data + term * term_stride + column, term_stride * Index{sizeof(float)}};
  }

  void pack(Range terms, Range columns, float* panel) const {
    const float* from = data + terms.first * term_stride + columns.first * column_stride;
    const Index width = panel_width(columns.count);
    if (column_stride != 1) {
      if (width > columns.count) std::memset(panel, 0, terms.count * width * sizeof(float));
      constexpr Index kBlock = 64;  // What is being written stays in the nearest cache.
      for (Index k = 0; k < terms.count; k += kBlock) {
        transpose(from + k, column_stride, columns.count, std::min(kBlock, terms.count - k),
                  panel + k * width, width);
      }
      return;
    }
    const Index stride = term_stride;
    for (Index k = 0; k < terms.count; ++k, from += stride, panel += width) {
      for (Index c = 0; c < width; c += kLanes) {
        hn::Store(load_first(kFloats, from + c, columns.count - c), kFloats, panel + c);
      }
    }
  }
};

// Where one panel belongs.
struct PanelPlace {
  Index group;
  Range columns;
  Index offset;  // In columns of whole panels.
};

std::vector<PanelPlace> panel_places(Index columns, Index groups) {
  const Index each = columns / groups;
  std::vector<PanelPlace> places;
  for (Index group = 0; group < groups; ++group) {
    for (Index first = 0; first < each; first += kPanelColumns) {
      places.push_back({group,
                        {group * each + first, std::min(each - first, Index{kPanelColumns})},
                        group * panel_width(each) + first});
    }
  }
  return places;
}

Index packed_bytes(const Weights& weights, Index words) {
  return weights.groups * panel_width(weights.columns.size / weights.groups) * words * 4;
}

Panels pack_floats(const Weights& weights) {
  const Index terms = weights.terms();
  Panels panels = {Scratch<std::byte>(packed_bytes(weights, terms))};
  for (const PanelPlace& place : panel_places(weights.columns.size, weights.groups)) {
    FloatMatrix::of(weights).pack(
        {0, terms}, place.columns,
        reinterpret_cast<float*>(panels.bytes.at(0)) + place.offset * terms);
  }
  return panels;
}

// One weight of each of some neighbouring columns, made unsigned.
HWY_INLINE Ints unsigned_weights(const uint8_t* first, Index stride, Index lanes, int32_t flip) {
  uint8_t gathered[kLanes] = {};
  for (Index i = 0; i < std::min(lanes, kLanes) && stride != 1; ++i)
    gathered[i] = first[i * stride];
  return hn::Xor(stride == 1 ? widen(first, lanes) : widen(gathered, kLanes), hn::Set(kInts, flip));
}

// Packs one vector of a panel's columns, less `shifts`, and gives their sums. The channels of each
// tap are padded to whole words, with cells of 0.
template <class Terms>
HWY_INLINE Ints pack_columns(const Weights& weights, Range columns, Ints shifts, Index width,
                             int32_t* words) {
  constexpr int kBits = 8 * sizeof(typename Terms::Cell);
  const Ints mask = hn::Set(kInts, static_cast<int32_t>((Index{1} << kBits) - 1));
  const Weights::Axis channels = weights.channels;
  const Index stride = weights.columns.stride;
  const int32_t flip = weights.is_signed ? 0x80 : 0;
  Ints sums = hn::Zero(kInts);
  for (Index tap = 0; tap < weights.taps.size; ++tap) {
    const uint8_t* codes =
        static_cast<const uint8_t*>(weights.data) + weights.offset(columns.first, tap, 0);
    for (Index c = 0; c < channels.size; c += kCellsInWord<Terms>, words += width) {
      Ints word = hn::Zero(kInts);
      NNCONFORM_UNROLL
      for (int cell = 0; cell < kCellsInWord<Terms>; ++cell) {
        if (c + cell >= channels.size) break;
        const Ints cells = hn::Sub(
            unsigned_weights(codes + (c + cell) * channels.stride, stride, columns.count, flip),
            shifts);
        sums = hn::Add(sums, cells);
        word = hn::Or(word, hn::ShiftLeftSame(hn::And(cells, mask), cell * kBits));
      }
      hn::Store(word, kInts, words);
    }
  }
  return sums;
}

template <class Terms>
Panels pack_cells(const Weights& weights) {
  constexpr bool kAsBytes = sizeof(typename Terms::Cell) == 1;
  const Index cells = weights.taps.size * round_up(weights.channels.size, kCellsInWord<Terms>);
  const Index words = cells / kCellsInWord<Terms>;
  const Index columns = weights.columns.size;
  Panels panels = {Scratch<std::byte>(packed_bytes(weights, words))};
  // Bytes are made signed, and keep the rest of their zero point. Wider cells lose all of it.
  std::vector<int32_t> zero_points(columns + kLanes);
  const int32_t shift = (weights.is_signed ? 0x80 : 0) - (kAsBytes ? 0x80 : 0);
  for (Index i = 0; i < columns; ++i) zero_points[i] = weights.zero_point(i) + shift;
  panels.sums.resize(kAsBytes ? columns : 0);
  for (const PanelPlace& place : panel_places(columns, weights.groups)) {
    auto* panel = reinterpret_cast<int32_t*>(panels.bytes.at(0)) + place.offset * words;
    for (Index i = 0; i < place.columns.count; i += kLanes) {
      const Range part = {place.columns.first + i, place.columns.count - i};
      const Ints zeros = hn::LoadU(kInts, &zero_points[part.first]);
      const Ints sums = pack_columns<Terms>(weights, part, kAsBytes ? hn::Set(kInts, 0x80) : zeros,
                                            panel_width(place.columns.count), panel + i);
      if constexpr (kAsBytes) {
        const Ints centred =
            hn::Sub(sums, hn::Mul(zeros, hn::Set(kInts, static_cast<int32_t>(cells))));
        store_first(centred, kInts, &panels.sums[part.first], part.count);
      }
    }
  }
  if (kAsBytes && std::ranges::count(zero_points, 0) < std::ssize(zero_points)) {
    panels.zero_points = std::move(zero_points);
  }
  return panels;
}

Panels pack_codes(const Weights& weights) {
#if HWY_TARGET == HWY_AVX3
  if (instruction_set() == InstructionSet::Avx512Vnni) return pack_cells<ByteTerms>(weights);
#endif
  return pack_cells<CentredTerms>(weights);
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
