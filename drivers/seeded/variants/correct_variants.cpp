// Drivers that are right but compute differently. If the suite fails one, a bound is too tight.
#include <cmath>

#include "drivers/seeded/seeded_driver.h"
#include "drivers/seeded/variants/fixed_point.h"
#include "drivers/seeded/variants/float_sums.h"
#include "drivers/seeded/variants/winograd.h"
#include "model/floats.h"

namespace nnconform {
namespace variants {
namespace {

template <Summation kSummation>
void float_sums(Site& site, const Read& read) {
  compute_float_sums(site, read, kSummation);
}

template <Rescale kRescale>
void fixed_point(Site& site, const Read& /*read*/) {
  compute_fixed_point(site, kRescale);
}

void half_sums(Site& site, const Read& read) {
  const std::string_view output = site.output();
  const bool half = site.has(output) && site.operand(output).type == OperandType::TensorFloat16;
  // ONNX's `stash_type` names the type of the sums, and is float32 by default.
  if (site.slot("stash_type") != kNoSlot) return;
  if (half || site.frame().scope().model.relaxed)
    compute_float_sums(site, read, sum_forward<to_half>);
}

double store_flushed(const Model& /*model*/, OperandType type, double value) {
  // A float of 8 bits or fewer is widened first, and is then no denormal.
  const double least = smallest_normal(computed_in(type));
  if (type == OperandType::TensorFloat32) return to_flushed_single(value);
  return std::abs(value) < least ? std::copysign(0, value) : value;
}

double store_half_if_relaxed(const Model& model, OperandType /*type*/, double value) {
  return model.relaxed ? to_half(value) : value;
}

template <Element kElement>
double store_in(const Model& /*model*/, OperandType type, double value) {
  return type == OperandType::TensorFloat32 ? rounded_to(kElement, value) : value;
}

double half_up(double steps) { return std::floor(steps + 0.5); }

double half_even(double steps) { return std::nearbyint(steps); }

Variant variant(std::string name, Method method) {
  return {std::move(name), [method = std::move(method)] { return make_driver(method); }};
}

}  // namespace
}  // namespace variants

std::vector<Variant> correct_variants() {
  using namespace variants;
  return {
      variant("float32", {}),
      variant("reversed", {.compute = float_sums<sum_reversed>}),
      variant("pairwise", {.compute = float_sums<sum_pairwise>}),
      variant("fma", {.compute = float_sums<sum_fused>}),
      variant("flush_to_zero", {.store = store_flushed,
                                .compute = float_sums<sum_forward<to_flushed_single>>,
                                .processor_flushes_denormals = true}),
      variant("winograd", {.compute = compute_winograd}),
      variant("fixed_point_half_up",
              {.compute = fixed_point<rescale_rounding_twice>, .to_steps = half_up}),
      variant("fixed_point_half_even",
              {.compute = fixed_point<rescale_half_even>, .to_steps = half_even}),
      variant("float16_storage", {.store = store_half_if_relaxed}),
      variant("float16_arithmetic", {.store = store_half_if_relaxed, .compute = half_sums}),
      {"fusing", make_fusing_driver},
      // Each of these is right only under its `--precision`.
      variant("tf32", {.store = store_in<Element::Tfloat32>}),
      variant("fp16", {.store = store_in<Element::Float16>}),
      variant("bf16", {.store = store_in<Element::Bfloat16>}),
  };
}

}  // namespace nnconform
