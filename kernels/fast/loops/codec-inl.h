// Between stored elements and vectors of floats. A code, whose `Stored` is uint8_t whether it is
// signed or not, is computed on as its distance from the zero point.
#if defined(NNCONFORM_LOOPS_CODEC) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_CODEC
#undef NNCONFORM_LOOPS_CODEC
#else
#define NNCONFORM_LOOPS_CODEC
#endif

#include "kernels/fast/loops/vector-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

template <class Stored>
constexpr bool kIsCode = std::is_same_v<Stored, uint8_t>;

// As many codes as a vector has floats.
constexpr hn::Rebind<uint8_t, hn::ScalableTag<float>> kNarrowCodes;

// What makes a code unsigned, by an exclusive or. It also adds this much.
int32_t sign_flip(const Source& source) { return source.is_signed ? 0x80 : 0; }

// The first `lanes` codes as whole numbers, if they are unsigned.
HWY_INLINE Ints widen(const uint8_t* from, Index lanes) {
  return hn::PromoteTo(kInts, load_first(kNarrowCodes, from, lanes));
}

// The values are those that __builtin_prefetch takes.
enum class Cache : uint8_t { First = 3, Second = 2 };

// The address need not be valid.
template <Cache kCache = Cache::Second>
HWY_INLINE void fetch(uintptr_t address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __builtin_prefetch(reinterpret_cast<const void*>(address), 0, static_cast<int>(kCache));
}

HWY_INLINE bool any_lane_is(Floats values, float value, Index lanes) {
  const auto wanted = hn::FirstN(kFloats, std::min(lanes, kLanes));
  return !hn::AllFalse(kFloats, hn::And(hn::Eq(values, hn::Set(kFloats, value)), wanted));
}

template <class Stored>
class Reader {
 public:
  explicit Reader(const Source& source)
      : pattern_(kBitsOfTwoToThe23 | sign_flip(source)),
        offset_(0x1p23F + static_cast<float>(source.zero_point + sign_flip(source))) {}

  HWY_INLINE Floats read(const Stored* from, Index lanes) const {
    if constexpr (kIsCode<Stored>) {
      // As the low bits of the float 2^23, a byte adds its own value.
      const Ints bits = hn::Xor(widen(from, lanes), hn::Set(kInts, pattern_));
      return hn::Sub(hn::BitCast(kFloats, bits), hn::Set(kFloats, offset_));
    } else {
      return load_first(kFloats, from, lanes);
    }
  }

 private:
  static constexpr int32_t kBitsOfTwoToThe23 = 0x4b000000;

  int32_t pattern_;
  float offset_;
};

// Applies the activation, rounds and stores. A loop works on its own copy, since for all the
// compiler knows a store could change any other.
template <class Stored>
class Writer {
 public:
  explicit Writer(const Sink& sink)
      : lowest_(sink.lowest), highest_(sink.highest), zero_point_(sink.zero_point) {}

  HWY_INLINE void write(Floats values, Stored* to, Index lanes) const {
    values = smaller(larger(values, hn::Set(kFloats, lowest_)), hn::Set(kFloats, highest_));
    if constexpr (kIsCode<Stored>) {
      // The addition rounds, and leaves the whole number in the low bits.
      const Ints steps = hn::BitCast(kInts, hn::Add(values, hn::Set(kFloats, 0x1.8p23F)));
      const auto codes =
          hn::BitCast(hn::ScalableTag<uint32_t>(), hn::Add(steps, hn::Set(kInts, zero_point_)));
      store_first(hn::TruncateTo(kNarrowCodes, codes), kNarrowCodes, to, lanes);
    } else {
      store_first(values, kFloats, to, lanes);
    }
  }

 private:
  float lowest_;
  float highest_;
  int32_t zero_point_;
};

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
