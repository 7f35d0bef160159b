// The heart of a matrix product: a tile of sums stays in registers while its terms go by in order.
#if defined(NNCONFORM_LOOPS_TILE) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_TILE
#undef NNCONFORM_LOOPS_TILE
#else
#define NNCONFORM_LOOPS_TILE
#endif

#include "kernels/fast/loops/terms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

constexpr int kTileRows = 6;
// The sums, a row of weights and a value fit in the registers, of which AVX-512 and NEON have 32.
constexpr int kTileVectors = HWY_TARGET == HWY_AVX3 || HWY_ARCH_ARM_A64 ? 4 : 2;
constexpr Index kPanelColumns = kTileVectors * kLanes;

// A panel is the weights of up to kPanelColumns columns. For each word of a sum's terms, it has a
// row of this many words.
constexpr Index panel_width(Index columns) { return round_up(columns, kLanes); }

// How many rows of a convolution's results are computed from one band of its image, if a row of
// that takes this many bytes. All the weights go by once for each band, so it is not too small.
Index band_height(const Window& window, Index row_bytes) {
  constexpr Index kBytes = Index{256} * 1024;
  constexpr Index kResults = 256;
  const Index rows =
      std::max(kBytes / row_bytes / window.down.stride, (kResults - 1) / window.across.results + 1);
  return std::min(rows, window.down.results);
}

// Where the rows of a dense matrix of floats start, in bytes.
std::vector<Index> row_starts(Index rows, Index terms) {
  std::vector<Index> starts(rows);
  for (Index row = 0; row < rows; ++row) starts[row] = row * terms * Index{sizeof(float)};
  return starts;
}

// The rows of values in a product. The terms of a row are `run` neighbouring words from each of
// `offsets` on, counted from its start. So the windows of an image are read where they lie.
struct Rows {
  const std::byte* data;
  std::span<const Index> starts;  // Like the offsets, in bytes.
  std::span<const Index> offsets;
  Index run;
};

// What the sums start from: a matrix, in which a stride of 0 repeats a row, or one value a row.
template <class Sum>
struct Initial {
  const Sum* data;
  Index stride;
  bool one_a_row = false;
};

// What the next product will read, as a row of a panel's width for each word of this one's terms.
// The tiles share the work of fetching it, so that memory is busy while they compute.
struct Ahead {
  const void* data;
  Index stride;  // In bytes.
};

// Some rows times one panel. What belongs to a column starts at the panel's first.
template <class Sum>
struct PanelProduct {
  Rows rows;
  const Sum* panel;
  Index columns;
  Initial<Sum> initial;
  void* results;
  Index stride;  // Of the results, in elements.
  const Sink* sink;
  Ahead ahead;
  // If given, where each row of a panel of floats starts. The values are then one run.
  const Index* panel_rows = nullptr;
  const float* multipliers = nullptr;
  // If given, a sum of codes is also less the sum of its row times the zero point of its column.
  const int32_t* row_sums = nullptr;
  const int32_t* zero_points = nullptr;
};

template <class Terms, int kRows, int kVectors>
struct Tile {
  using Sum = typename Terms::Sum;  // NOLINT(*-typename): clang 14 needs it.
  using Sums = hn::Vec<hn::ScalableTag<Sum>>;
  using Product = PanelProduct<Sum>;
  using Block = Sums[kRows * kVectors];
  static constexpr hn::ScalableTag<Sum> kSums{};

  // Computes whole tiles from `row` on, and gives the first row that is left.
  static HWY_NOINLINE Index compute(const Product& product, Index row) {
    const Index spread =
        (kPanelColumns * Index{sizeof(Sum)} << 16) / std::ssize(product.rows.starts);
    for (; row + kRows <= std::ssize(product.rows.starts); row += kRows) {
      Block sums;
      start(product, row, sums);
      add_terms(product, row, row * spread >> 16, sums);
      finish(product, row, sums);
    }
    return row;
  }

  static HWY_INLINE Index lanes_of(int vector, Index columns) {
    return vector + 1 < kVectors ? kLanes : columns - vector * kLanes;
  }

  static HWY_INLINE void start(const Product& product, Index row, Block& sums) {
    const Initial<Sum> initial = product.initial;
    const Sum* first = initial.data + row * initial.stride;
    constexpr Index kPage = 4096 / sizeof(Sum);
    if (initial.one_a_row && product.stride >= kPage) {
      // The processor does not foresee rows of results that each lie on a page of their own.
      NNCONFORM_UNROLL
      for (int i = 0; i < kRows * kVectors; ++i) {
        __builtin_prefetch(static_cast<Sum*>(product.results) +
                               (row + i / kVectors) * product.stride + i % kVectors * kLanes,
                           1);
      }
    }
    if (initial.one_a_row) {
      NNCONFORM_UNROLL
      for (int i = 0; i < kRows * kVectors; ++i) {
        sums[i] = hn::Set(kSums, first[i / kVectors * initial.stride]);
      }
    } else {
      NNCONFORM_UNROLL
      for (int i = 0; i < kRows * kVectors; ++i) {
        sums[i] = load_first(kSums, first + i / kVectors * initial.stride + i % kVectors * kLanes,
                             lanes_of(i % kVectors, product.columns));
      }
    }
  }

  // `share` says which bytes of each row ahead are this tile's to fetch.
  static HWY_INLINE void add_terms(const Product& product, Index row, Index share, Block& sums) {
    const Rows& rows = product.rows;
    const Sum* panel = product.panel;
    const std::byte* starts[kRows];
    NNCONFORM_UNROLL
    for (int r = 0; r < kRows; ++r) starts[r] = rows.data + rows.starts[row + r];
    if (std::is_same_v<Sum, float> && product.panel_rows != nullptr) {
      for (Index word = 0; word < rows.run; ++word) {
        add_word(starts, word * Index{sizeof(Sum)}, panel + product.panel_rows[word], sums);
      }
      return;
    }
    uintptr_t ahead = reinterpret_cast<uintptr_t>(product.ahead.data) + share;
    const Index ahead_stride = product.ahead.stride;
    for (const Index offset : rows.offsets) {
      const Index end = offset + rows.run * Index{sizeof(Sum)};
      for (Index at = offset; at < end;
           at += sizeof(Sum), panel += kVectors * kLanes, ahead += ahead_stride) {
        if constexpr (kRows == kTileRows && kLanes > 1) fetch(ahead);
        add_word(starts, at, panel, sums);
      }
    }
  }

  static HWY_INLINE void add_word(const std::byte* const* starts, Index at, const Sum* panel_row,
                                  Block& sums) {
    Sums weights[kVectors];
    NNCONFORM_UNROLL
    for (int v = 0; v < kVectors; ++v) weights[v] = hn::LoadU(kSums, panel_row + v * kLanes);
    NNCONFORM_UNROLL
    for (int r = 0; r < kRows; ++r) {
      Sum word;
      std::memcpy(&word, starts[r] + at, sizeof word);
      const Sums values = hn::Set(kSums, word);
      NNCONFORM_UNROLL
      for (int v = 0; v < kVectors; ++v) {
        sums[r * kVectors + v] = Terms::add(sums[r * kVectors + v], values, weights[v]);
      }
    }
  }

  static HWY_INLINE void finish(const Product& product, Index row, Block& sums) {
    if constexpr (std::is_same_v<Sum, float>) {
      const Sink& sink = *product.sink;
      if (std::isfinite(sink.lowest) || std::isfinite(sink.highest)) {
        const Floats lowest = hn::Set(kFloats, sink.lowest);
        const Floats highest = hn::Set(kFloats, sink.highest);
        NNCONFORM_UNROLL
        for (Sums& sum : sums) sum = smaller(larger(sum, lowest), highest);
      }
    } else {
      if (sizeof(typename Terms::Cell) == 1 && product.row_sums != nullptr) {
        subtract_row_sums(product, row, sums);
      }
      if (product.multipliers != nullptr) return write_codes(product, row, sums);
    }
    const Index stride = product.stride;
    const Index columns = product.columns;
    Sum* first = static_cast<Sum*>(product.results) + row * stride;
    NNCONFORM_UNROLL
    for (int i = 0; i < kRows * kVectors; ++i) {
      store_first(sums[i], kSums, first + i / kVectors * stride + i % kVectors * kLanes,
                  lanes_of(i % kVectors, columns));
    }
  }

  static HWY_INLINE void subtract_row_sums(const Product& product, Index row, Block& sums) {
    NNCONFORM_UNROLL
    for (int i = 0; i < kRows * kVectors; ++i) {
      const Ints zero_points = hn::LoadU(kInts, product.zero_points + i % kVectors * kLanes);
      const Ints row_sum = hn::Set(kInts, product.row_sums[row + i / kVectors]);
      sums[i] = hn::Sub(sums[i], hn::Mul(row_sum, zero_points));
    }
  }

  static HWY_INLINE void write_codes(const Product& product, Index row, const Block& sums) {
    const Writer<uint8_t> writer(*product.sink);
    const Index stride = product.stride;
    const Index columns = product.columns;
    const float* multipliers = product.multipliers;
    uint8_t* first = static_cast<uint8_t*>(product.results) + row * stride;
    NNCONFORM_UNROLL
    for (int v = 0; v < kVectors; ++v) {
      const Index lanes = lanes_of(v, columns);
      const Floats multiplier = load_first(kFloats, multipliers + v * kLanes, lanes);
      NNCONFORM_UNROLL
      for (int r = 0; r < kRows; ++r) {
        writer.write(hn::Mul(hn::ConvertTo(kFloats, sums[r * kVectors + v]), multiplier),
                     first + r * stride + v * kLanes, lanes);
      }
    }
  }
};

template <class Terms, int kVectors = kTileVectors>
void multiply_panel(const PanelProduct<typename Terms::Sum>& product) {
  if constexpr (kVectors > 1) {
    if (product.columns <= (kVectors - 1) * kLanes) {
      return multiply_panel<Terms, kVectors - 1>(product);
    }
  }
  Index row = Tile<Terms, kTileRows, kVectors>::compute(product, 0);
  // Narrower tiles are for the last few columns, where speed matters less than compile time.
  if constexpr (kVectors == kTileVectors) row = Tile<Terms, 2, kVectors>::compute(product, row);
  Tile<Terms, 1, kVectors>::compute(product, row);
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
