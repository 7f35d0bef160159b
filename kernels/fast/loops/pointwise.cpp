#include "kernels/fast/pointwise.h"

#include "kernels/common/stretches.h"
#include "kernels/vectors/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/fast/loops/pointwise.cpp"
#include <hwy/foreach_target.h>

// These come after foreach_target.h.
#include <hwy/contrib/math/math-inl.h>

#include "kernels/fast/loops/vector-inl.h"

HWY_BEFORE_NAMESPACE();
namespace nnconform::fast::HWY_NAMESPACE {
namespace {

HWY_INLINE Floats all(float value) { return hn::Set(kFloats, value); }

// Calls visit(first, lanes) for each vector of a row. Only the last call has fewer than kLanes.
template <class Visit>
HWY_INLINE void for_each_vector(Index length, Visit visit) {
  Index first = 0;
  for (; first + kLanes <= length; first += kLanes) visit(first, kLanes);
  if (first < length) visit(first, length - first);
}

template <class Formula>
HWY_INLINE void map_row(const float* x, float* y, Index length, Formula formula) {
  for_each_vector(length, [&](Index i, Index lanes) HWY_ATTR {
    store_first(formula(load_first(kFloats, x + i, lanes)), kFloats, y + i, lanes);
  });
}

// Along a stretch of a broadcast, an operand's step is 0 or 1.
template <class Formula>
HWY_INLINE void combine_by(kernels::Stretches& walk, const float* a, const float* b, float* y,
                           Formula formula) {
  while (walk.next()) {
    const float* left = a + walk.in(0).start;
    const float* right = b + walk.in(1).start;
    float* to = y + walk.first();
    if (walk.in(1).step == 0) {
      const Floats same = all(*right);
      map_row(left, to, walk.length(), [&](Floats x) HWY_ATTR { return formula(x, same); });
    } else if (walk.in(0).step == 0) {
      const Floats same = all(*left);
      map_row(right, to, walk.length(), [&](Floats x) HWY_ATTR { return formula(same, x); });
    } else {
      for_each_vector(walk.length(), [&](Index i, Index lanes) HWY_ATTR {
        const Floats result =
            formula(load_first(kFloats, left + i, lanes), load_first(kFloats, right + i, lanes));
        store_first(result, kFloats, to + i, lanes);
      });
    }
  }
}

void combine_floats(Arithmetic arithmetic, kernels::Stretches& walk, const float* a, const float* b,
                    float* y) {
  switch (arithmetic) {
    case Arithmetic::Add:
      return combine_by(walk, a, b, y, [](Floats p, Floats q) HWY_ATTR { return hn::Add(p, q); });
    case Arithmetic::Subtract:
      return combine_by(walk, a, b, y, [](Floats p, Floats q) HWY_ATTR { return hn::Sub(p, q); });
    case Arithmetic::Multiply:
      return combine_by(walk, a, b, y, [](Floats p, Floats q) HWY_ATTR { return hn::Mul(p, q); });
    case Arithmetic::Divide:
      return combine_by(walk, a, b, y, [](Floats p, Floats q) HWY_ATTR { return hn::Div(p, q); });
  }
}

// For x <= 0. Highway's own converts x to an integer, so it gets no NaN and nothing huge.
HWY_INLINE Floats exponential(Floats x) {
  const Floats vanishing = all(-105);
  const Floats tame = hn::IfThenElse(hn::Gt(x, vanishing), x, vanishing);
  return hn::IfThenElse(hn::Eq(x, x), hn::Exp(kFloats, tame), x);
}

// The highest power's coefficient comes first.
HWY_INLINE Floats polynomial(const std::array<float, 7>& coefficients, Floats x) {
  Floats sum = all(coefficients[0]);
  NNCONFORM_UNROLL
  for (size_t i = 1; i < 7; ++i) sum = hn::MulAdd(sum, x, all(coefficients[i]));
  return sum;
}

// Both are minimax fits, good to 3e-9 before rounding. From 4 on, the result rounds to 1.
HWY_INLINE Floats error_function(Floats x) {
  // erf(x) / x, in x * x up to 1.
  constexpr std::array kNear = {7.85374941e-05F, -0.000801016868F, 0.00518832589F, -0.026853811F,
                                0.112835854F,    -0.37612626F,     1.12837911F};
  // log(1 - erf(x)), in x - 1.
  constexpr std::array kFar = {0.000166820624F, -0.00176103157F, 0.00981135946F, -0.0414590314F,
                               -0.843127429F,   -2.63896608F,    -1.84960556F};
  const Floats size = hn::Abs(x);
  const Floats near = hn::Mul(x, polynomial(kNear, hn::Mul(x, x)));
  const Floats rest = exponential(polynomial(kFar, hn::Sub(smaller(size, all(4)), all(1))));
  return hn::IfThenElse(hn::Gt(size, all(1)), hn::CopySign(hn::Sub(all(1), rest), x), near);
}

HWY_INLINE Floats logistic(Floats x) {
  const Floats small = exponential(hn::Neg(hn::Abs(x)));
  return hn::Div(hn::IfThenElse(hn::Lt(x, all(0)), small, all(1)), hn::Add(all(1), small));
}

void apply_to_floats(Function function, const float* x, float* y, Index count) {
  switch (function) {
    case Function::Relu:
      return map_row(x, y, count, [](Floats v) HWY_ATTR { return larger(v, all(0)); });
    case Function::Erf:
      return map_row(x, y, count, [](Floats v) HWY_ATTR { return error_function(v); });
    case Function::Logistic:
      return map_row(x, y, count, [](Floats v) HWY_ATTR { return logistic(v); });
  }
}

float sum_of_row(const float* x, Index length) {
  Floats even = all(0);
  Floats odd = all(0);
  Index first = 0;
  for (; first + 2 * kLanes <= length; first += 2 * kLanes) {
    even = hn::Add(even, hn::LoadU(kFloats, x + first));
    odd = hn::Add(odd, hn::LoadU(kFloats, x + first + kLanes));
  }
  for (; first < length; first += kLanes) {
    even = hn::Add(even, load_first(kFloats, x + first, length - first));
  }
  return hn::GetLane(hn::SumOfLanes(kFloats, hn::Add(even, odd)));
}

void means_of_floats(const float* x, float* y, Index rows, Index length) {
  for (Index row = 0; row < rows; ++row) {
    y[row] = sum_of_row(x + row * length, length) / static_cast<float>(length);
  }
}

// A NaN or an infinite maximum makes the sum NaN, and so the whole row.
void softmax_of_floats(const float* x, float* y, Index rows, Index length) {
  for (Index row = 0; row < rows; ++row, x += length, y += length) {
    Floats most = all(x[0]);
    for_each_vector(length, [&](Index i, Index lanes) HWY_ATTR {
      const Floats values = load_first(kFloats, x + i, lanes);
      most = larger(most, hn::IfThenElse(hn::FirstN(kFloats, lanes), values, most));
    });
    most = hn::MaxOfLanes(kFloats, most);
    map_row(x, y, length, [&](Floats v) HWY_ATTR { return exponential(hn::Sub(v, most)); });
    const Floats sum = all(sum_of_row(y, length));
    map_row(y, y, length, [&](Floats v) HWY_ATTR { return hn::Div(v, sum); });
  }
}

void scale_floats(std::span<const RowScaling> scalings, const float* x, float* y, Index rows,
                  Index length) {
  for (Index row = 0; row < rows; ++row, x += length, y += length) {
    const RowScaling own = scalings[row % std::ssize(scalings)];
    map_row(x, y, length, [own](Floats v) HWY_ATTR {
      return hn::MulAdd(hn::Sub(v, all(own.mean)), all(own.factor), all(own.bias));
    });
  }
}

}  // namespace
}  // namespace nnconform::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nnconform::fast {
namespace {

bool are_float32(const auto&... tensors) {
  return ((tensors.operand->type == OperandType::TensorFloat32) && ...);
}

const float* floats_in(const StoredInput& input) {
  return reinterpret_cast<const float*>(input.data.data());
}
float* floats_in(const StoredOutput& output) { return reinterpret_cast<float*>(output.data); }

}  // namespace

bool combine(Arithmetic arithmetic, const StoredInput& a, const StoredInput& b,
             const StoredOutput& output) {
  if (!are_float32(a, b, output)) return false;
  const size_t rank = output.shape.size();
  kernels::Stretches walk(output.shape, {kernels::broadcast_strides(a.shape, rank),
                                         kernels::broadcast_strides(b.shape, rank)});
  NNCONFORM_DISPATCH(combine_floats)
  (arithmetic, walk, floats_in(a), floats_in(b), floats_in(output));
  return true;
}

bool apply(Function function, const StoredInput& input, const StoredOutput& output) {
  if (!are_float32(input, output)) return false;
  const Index count = element_count(input.shape);
  NNCONFORM_DISPATCH(apply_to_floats)(function, floats_in(input), floats_in(output), count);
  return true;
}

bool softmax_of_rows(int64_t length, const StoredInput& input, const StoredOutput& output) {
  if (!are_float32(input, output) || length == 0) return false;
  const Index rows = element_count(input.shape) / length;
  NNCONFORM_DISPATCH(softmax_of_floats)(floats_in(input), floats_in(output), rows, length);
  return true;
}

bool mean_of_rows(int64_t length, const StoredInput& input, const StoredOutput& output) {
  if (!are_float32(input, output) || length == 0) return false;
  const Index rows = element_count(input.shape) / length;
  NNCONFORM_DISPATCH(means_of_floats)(floats_in(input), floats_in(output), rows, length);
  return true;
}

bool scale_rows(int64_t length, std::span<const RowScaling> scalings, const StoredInput& input,
                const StoredOutput& output) {
  if (!are_float32(input, output) || length == 0) return false;
  const Index rows = element_count(input.shape) / length;
  NNCONFORM_DISPATCH(scale_floats)(scalings, floats_in(input), floats_in(output), rows, length);
  return true;
}

}  // namespace nnconform::fast
#endif
