#include "kernels/nnapi/fixed_point/arithmetic.h"

#include <limits>
#include <vector>

#include <gtest/gtest.h>

#include "kernels/nnapi/fixed_point/activations.h"
#include "kernels/nnapi/fixed_point/layer_norm.h"

namespace nnconform::kernels::fixed {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

TEST(FixedPoint, RescaleRoundsTwice) {
  EXPECT_EQ(rescale(5, 0.25), 2);  // 2.5 goes up to 3, and then 1.5 to 2.
  EXPECT_EQ(rescale(-5, 0.25), -1);
  EXPECT_EQ(rescale(-7, 3), -21);
}

TEST(FixedPoint, RescaleTakesAnyMultiplier) {
  constexpr Code kHuge = Code{1} << 48;
  EXPECT_EQ(rescale(kHuge, 0), 0);
  EXPECT_EQ(rescale(kHuge, std::nan("")), 0);
  EXPECT_EQ(rescale(0, kInfinity), 0);
  EXPECT_EQ(saturate<int16_t>(rescale(1, kInfinity)), 32767);
  EXPECT_EQ(saturate<int16_t>(rescale(-kHuge, kInfinity)), -32768);
}

TEST(FixedPoint, ActivationsAreCloseForEveryCode) {
  for (Code x = -32768; x <= 32767; ++x) {
    ASSERT_NEAR(sigmoid(x), 32768 / (1 + std::exp(-std::ldexp(x, -kGateBits))), 7) << x;
    for (int bits = 9; bits <= 15; ++bits) {
      ASSERT_NEAR(tanh(x, bits), 32768 * std::tanh(std::ldexp(x, -bits)), 13) << x << " " << bits;
    }
  }
}

TEST(FixedPoint, NormalizesAnyCountOfValues) {
  std::vector<Code> values = {-32768, 0, 32767};
  normalize(values);
  EXPECT_EQ(values, (std::vector<Code>{-1254, 0, 1254}));  // 1024 * sqrt(3 / 2).
}

TEST(FixedPoint, NormalizesEqualValuesToZero) {
  std::vector<Code> values(20000, -32768);
  normalize(values);
  EXPECT_EQ(values, std::vector<Code>(20000, 0));
}

}  // namespace
}  // namespace nnconform::kernels::fixed
