// The vectors of one target. Like every -inl.h, this is read once for each target.
#if defined(NNCONFORM_LOOPS_VECTOR) == defined(HWY_TARGET_TOGGLE)
#ifdef NNCONFORM_LOOPS_VECTOR
#undef NNCONFORM_LOOPS_VECTOR
#else
#define NNCONFORM_LOOPS_VECTOR
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<float> kFloats;
inline constexpr hn::ScalableTag<int32_t> kInts;
using Floats = hn::Vec<hn::ScalableTag<float>>;
using Ints = hn::Vec<hn::ScalableTag<int32_t>>;

// It may be 1.
inline constexpr Index kLanes = hn::MaxLanes(kFloats);

// Reads only the first `count` lanes, or all if there are fewer. The others are 0.
template <class D>
HWY_INLINE hn::Vec<D> load_first(D d, const hn::TFromD<D>* from, Index count) {
  if (count >= static_cast<Index>(hn::MaxLanes(d))) return hn::LoadU(d, from);
#if HWY_MEM_OPS_MIGHT_FAULT
  hn::TFromD<D> lanes[hn::MaxLanes(D())] = {};
  std::memcpy(lanes, from, count * sizeof *from);
  return hn::LoadU(d, lanes);
#else
  return hn::MaskedLoad(hn::FirstN(d, count), d, from);
#endif
}

// Writes only the first `count` lanes, or all if there are fewer.
template <class D>
HWY_INLINE void store_first(hn::Vec<D> values, D d, hn::TFromD<D>* to, Index count) {
  if (count >= static_cast<Index>(hn::MaxLanes(d))) return hn::StoreU(values, d, to);
#if HWY_MEM_OPS_MIGHT_FAULT
  hn::TFromD<D> lanes[hn::MaxLanes(D())];
  hn::StoreU(values, d, lanes);
  std::memcpy(to, lanes, count * sizeof *to);
#else
  hn::BlendedStore(values, hn::FirstN(d, count), d, to);
#endif
}

// Both give `a` if either is NaN. Highway leaves that open, and x86 gives its second operand.
HWY_INLINE Floats larger(Floats a, Floats b) {
  if constexpr (HWY_TARGET <= HWY_AVX2) return hn::Max(b, a);
  return hn::IfThenElse(hn::Lt(a, b), b, a);
}
HWY_INLINE Floats smaller(Floats a, Floats b) {
  if constexpr (HWY_TARGET <= HWY_AVX2) return hn::Min(b, a);
  return hn::IfThenElse(hn::Lt(b, a), b, a);
}

}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
