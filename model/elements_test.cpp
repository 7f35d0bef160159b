#include "model/elements.h"

#include <cmath>

#include <gmock/gmock.h>

#include "model/floats.h"
#include "model/layout.h"
#include "model/quantization.h"
#include "model/testing.h"

namespace nnconform::test {
namespace {

using testing::ElementsAre;

uint16_t to_float16(double value) { return float_code(Element::Float16, value); }
double from_float16(uint16_t code) { return float_value(Element::Float16, code); }

TEST(Float16, HasTheStandardEncodings) {
  EXPECT_EQ(to_float16(1), 0x3c00);
  EXPECT_EQ(to_float16(-2), 0xc000);
  EXPECT_EQ(to_float16(65504), 0x7bff);
  EXPECT_EQ(to_float16(0x1p-24), 0x0001);
  EXPECT_EQ(to_float16(-0.0), 0x8000);
  EXPECT_EQ(to_float16(65519.99), 0x7bff);
  EXPECT_EQ(to_float16(65520), 0x7c00);
  EXPECT_TRUE(std::isnan(from_float16(to_float16(NAN))));
}

TEST(Float16, RoundsOnceToNearestEvenBetweenEveryPairOfNeighbours) {
  for (uint16_t bits = 0; bits < 0x7bff; ++bits) {
    const double middle = (from_float16(bits) + from_float16(bits + 1)) / 2;
    ASSERT_EQ(to_float16(from_float16(bits)), bits);
    ASSERT_EQ(to_float16(middle), bits + bits % 2);
    ASSERT_EQ(to_float16(std::nextafter(middle, 0)), bits);
    ASSERT_EQ(to_float16(std::nextafter(middle, 1e9)), bits + 1);
  }
}

TEST(Elements, IntegersRoundHalvesAwayAndSaturate) {
  const OperandType type = OperandType::TensorQuant8Signed;
  EXPECT_THAT(unpack(type, pack(type, Values{2.5, -2.5, 300, -1e30, INFINITY})),
              ElementsAre(3, -3, 127, -128, 127));
}

TEST(Elements, SizesSaturateAndPassOverUnknownExtents) {
  EXPECT_EQ(byte_size(kF32, Extents{2, kUnknownExtent, 3}), 24);
  EXPECT_EQ(byte_size(kF32, Extents{1LL << 32, 1LL << 32}), INT64_MAX);
  EXPECT_EQ(byte_size(kF32, Extents{1LL << 32, 1LL << 32, 0}), 0);
}

TEST(Quantization, RoundsAwayFromRealZeroNotFromCodeZero) {
  const Operand operand{.type = kQuant8, .scale = 0.5F, .zero_point = 100};
  const Bytes codes = encode(operand, {3}, {-0.25, 0.25, -99});
  EXPECT_THAT(unpack(kQuant8, codes), ElementsAre(99, 101, 0));
  EXPECT_THAT(decode(operand, {3}, codes), ElementsAre(-0.5, 0.5, -50));
}

TEST(Quantization, PerChannelScalesFollowTheirAxis) {
  const Operand operand{.type = OperandType::TensorQuant8PerChannel,
                        .channel_quant = ChannelQuantization{1, {1, 10}}};
  EXPECT_THAT(decode(operand, {2, 2, 2}, pack(operand.type, Values(8, 1))),
              ElementsAre(1, 1, 10, 10, 1, 1, 10, 10));
}

TEST(Layout, MovesChannelsAndBack) {
  const Values nhwc = {1, 10, 2, 20, 3, 30, 4, 40, 5, 50, 6, 60};
  const Values nchw = image_to_nchw(nhwc, {2, 1, 3, 2});
  EXPECT_THAT(nchw, ElementsAre(1, 2, 3, 10, 20, 30, 4, 5, 6, 40, 50, 60));
  EXPECT_EQ(image_to_nhwc(nchw, {2, 2, 1, 3}), nhwc);
}

}  // namespace
}  // namespace nnconform::test
