#include "model/decimal.h"

#include <cmath>
#include <limits>

#include <gtest/gtest.h>

namespace nnconform {
namespace {

TEST(ParseDecimal, GivesTheNearestDouble) {
  EXPECT_EQ(parse_decimal("0.1"), 0.1);
  EXPECT_EQ(parse_decimal("-2.5e+3"), -2500);
  EXPECT_EQ(parse_decimal("5e-324"), std::numeric_limits<double>::denorm_min());
  EXPECT_EQ(parse_decimal("inf"), std::numeric_limits<double>::infinity());
  EXPECT_TRUE(std::signbit(parse_decimal("-0").value()));
  EXPECT_EQ(parse_decimal(std::string_view("125").substr(0, 2)), 12);
}

TEST(ParseDecimal, RefusesAnythingElse) {
  for (const char* text : {"", " 1", "1 ", "+1", "1,5", "0x10", "1e", "-", "1e999", "1e-999"}) {
    EXPECT_EQ(parse_decimal(text), std::nullopt) << text;
  }
  EXPECT_EQ(parse_decimal(std::string_view("1\0", 2)), std::nullopt);
}

}  // namespace
}  // namespace nnconform
