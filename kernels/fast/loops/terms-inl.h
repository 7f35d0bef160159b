// The ways to multiply a matrix's `Cell`s. Each takes 32 bits of them at a time, a word, and adds
// their products to a `Sum`.
#if defined(NNCONFORM_LOOPS_TERMS) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_TERMS
#undef NNCONFORM_LOOPS_TERMS
#else
#define NNCONFORM_LOOPS_TERMS
#endif

#include "kernels/fast/loops/codec-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

template <class Terms>
constexpr Index kCellsInWord =
    4 / sizeof(typename Terms::Cell);  // NOLINT(*-typename): clang 14 needs it.

struct FloatTerms {
  using Stored = float;
  using Cell = float;
  using Sum = float;

  static bool reads_as_stored(const Source&) { return true; }
  static Cell padding(const Source&) { return 0; }
  static void decode(const Source&, const float* from, Index count, Cell* to) {
    std::memcpy(to, from, count * sizeof(float));
  }
  static HWY_INLINE Floats add(Floats sums, Floats values, Floats weights) {
    return hn::MulAdd(values, weights, sums);
  }
};

// Codes less their zero points. x86 multiplies and adds pairs of them in one instruction.
struct CentredTerms {
  using Stored = uint8_t;
  using Cell = std::conditional_t<HWY_TARGET <= HWY_AVX2, int16_t, int32_t>;
  using Sum = int32_t;

  static bool reads_as_stored(const Source&) { return false; }
  static Cell padding(const Source&) { return 0; }
  static void decode(const Source& source, const uint8_t* from, Index count, Cell* to) {
    const hn::ScalableTag<Cell> cells;
    const hn::Rebind<uint8_t, hn::ScalableTag<Cell>> codes;
    const auto flip = hn::Set(cells, static_cast<Cell>(sign_flip(source)));
    const auto zero = hn::Set(cells, static_cast<Cell>(source.zero_point + sign_flip(source)));
    for (Index i = 0; i < count; i += hn::MaxLanes(cells)) {
      const auto wide = hn::PromoteTo(cells, load_first(codes, from + i, count - i));
      store_first(hn::Sub(hn::Xor(wide, flip), zero), cells, to + i, count - i);
    }
  }
  static HWY_INLINE Ints add(Ints sums, Ints values, Ints weights) {
#if HWY_TARGET <= HWY_AVX2
    const hn::ScalableTag<Cell> cells;
    Ints unused = hn::Zero(kInts);
    return hn::ReorderWidenMulAccumulate(kInts, hn::BitCast(cells, values),
                                         hn::BitCast(cells, weights), sums, unused);
#else
    return hn::Add(sums, hn::Mul(values, weights));
#endif
  }
};

#if HWY_TARGET == HWY_AVX3
// Unsigned values times signed weights, four at a time. The zero points are made up for afterwards.
struct ByteTerms {
  using Stored = uint8_t;
  using Cell = uint8_t;
  using Sum = int32_t;

  static bool reads_as_stored(const Source& source) { return !source.is_signed; }
  static Cell padding(const Source& source) { return source.zero_point + sign_flip(source); }
  static void decode(const Source& source, const uint8_t* from, Index count, Cell* to) {
    const hn::ScalableTag<Cell> cells;
    const auto flip = hn::Set(cells, static_cast<Cell>(sign_flip(source)));
    for (Index i = 0; i < count; i += hn::MaxLanes(cells)) {
      store_first(hn::Xor(load_first(cells, from + i, count - i), flip), cells, to + i, count - i);
    }
  }
  // Highway 1.0 lacks this instruction, and later releases would need one more target for it.
  static HWY_INLINE Ints add(Ints sums, Ints values, Ints weights) {
    asm("vpdpbusd %2, %1, %0" : "+v"(sums.raw) : "v"(values.raw), "v"(weights.raw));
    return sums;
  }
};
#endif

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
