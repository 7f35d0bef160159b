#include <gmock/gmock.h>

#include "validator/expr/geometry.h"
#include "validator/expr/operand.h"

namespace nnconform::expr {
namespace {

constexpr int64_t kUnknown = kUnknownExtent;

List<Int> ints(const Extents& items) { return to_list(items); }

TEST(Expr, OverflowAndDivisionByZeroAreUnknown) {
  EXPECT_FALSE((Int(INT64_MAX) + Int(1)).known);
  EXPECT_FALSE((Int(int64_t{1} << 32) * Int(int64_t{1} << 32)).known);
  EXPECT_FALSE(floor_div(Int(1), Int(0)).known);
  EXPECT_FALSE(floor_div(Int(INT64_MIN), Int(-1)).known);
  EXPECT_FALSE(floor(Real(NAN)).known);
}

TEST(Expr, DivisionRoundsAsInPython) {
  EXPECT_EQ(floor_div(Int(-7), Int(2)).value, -4);
  EXPECT_EQ((Int(-7) % Int(2)).value, 1);
  EXPECT_EQ(ceil_div(Int(7), Int(2)).value, 4);
  EXPECT_EQ(ceil_div(Int(-7), Int(-2)).value, 4);
}

TEST(Expr, RealsAreFloat32) { EXPECT_EQ(floor(to_real(Int(10)) * Real(0.7F)).value, 7); }

TEST(Expr, LogicAnswersWhenTheKnownPartDecides) {
  EXPECT_TRUE(is_false(Bool() && Bool(false)));
  EXPECT_TRUE(is_true(Bool() || Bool(true)));
  EXPECT_FALSE((Bool() && Bool(true)).known);
  EXPECT_TRUE(is_false(equal(ints({kUnknown, 2}), ints({5, 3}))));
  EXPECT_FALSE(equal(ints({kUnknown, 2}), ints({5, 2})).known);
  EXPECT_TRUE(is_false(distinct(ints({1, kUnknown, 1}))));
  EXPECT_FALSE(distinct(ints({1, kUnknown})).known);
}

TEST(Expr, AnUnknownConditionKeepsWhatBothBranchesAgreeOn) {
  EXPECT_EQ(to_shape(choose(Bool(), ints({1, 2}), ints({1, 3}))), (Extents{1, kUnknown}));
  EXPECT_FALSE(choose(Bool(), ints({1}), ints({1, 3})).known);
}

TEST(Expr, ListsIndexAndSliceAsInPython) {
  const List<Int> list = ints({4, 5, 6});
  EXPECT_EQ(at(list, Int(-1)).value, 6);
  EXPECT_FALSE(at(list, Int(3)).known);
  EXPECT_EQ(to_shape(slice(list, Int(-2), Int(INT64_MAX))), (Extents{5, 6}));
  EXPECT_EQ(to_shape(slice(list, Int(2), Int(1))), Extents{});
  EXPECT_EQ(to_shape(replace(list, Int(-3), Int(9))), (Extents{9, 5, 6}));
}

TEST(Expr, AHugeExtentMakesNoHugeList) {
  EXPECT_FALSE(range(Int(int64_t{1} << 32)).known);
  EXPECT_FALSE((ints({1}) * Int(int64_t{1} << 32)).known);
}

TEST(Expr, BroadcastInfersWhatItCan) {
  EXPECT_EQ(to_shape(broadcast(ints({kUnknown, kUnknown, 1}), ints({7, 3, 1, 0}))),
            (Extents{7, 3, kUnknown, 0}));
  EXPECT_TRUE(is_false(broadcastable(ints({kUnknown, 0}), ints({2}))));
  EXPECT_FALSE(broadcastable(ints({kUnknown}), ints({2})).known);
}

}  // namespace
}  // namespace nnconform::expr
