#include "kernels/common/stretches.h"

#include <gmock/gmock.h>

#include "kernels/common/strided.h"

namespace nnconform::kernels {
namespace {

TEST(Stretches, GiveTheOffsetsOfAWalkAndCanStartAgain) {
  const Extents shape = {2, 1, 3, 4};
  const std::vector<Extents> all = {
      {12, 99, 4, 1}, {0, 0, 4, 1}, {3, 0, 1, 0}, {1, 5, 8, 2}, {0, 0, 0, 0}};
  for (const Extents& one : all) {
    for (const Extents& other : all) {
      Stretches stretches(shape, {one, other});
      StridedWalk in_one(shape, one);
      StridedWalk in_other(shape, other);
      for (int round = 0; round < 2; ++round) {
        Index count = 0;
        for (; stretches.next(); count += stretches.length()) {
          ASSERT_EQ(stretches.first(), count);
          for (Index i = 0; i < stretches.length(); ++i) {
            ASSERT_EQ(stretches.in(0)[i], in_one.next());
            ASSERT_EQ(stretches.in(1)[i], in_other.next());
          }
        }
        EXPECT_EQ(count, 24);
      }
    }
  }
}

TEST(Stretches, AreAsLongAsTheyCanBe) {
  EXPECT_EQ(Stretches({2, 1, 3, 4}, {{12, 99, 4, 1}, {0, 0, 0, 0}}).length(), 24);
  EXPECT_EQ(Stretches({2, 1, 3, 4}, {{12, 99, 4, 1}, {0, 0, 4, 1}}).length(), 12);
}

TEST(Stretches, AScalarHasOneAndAnEmptyShapeNone) {
  Stretches scalar({}, std::vector<Extents>(1));
  EXPECT_TRUE(scalar.next());
  EXPECT_FALSE(scalar.next());
  EXPECT_FALSE(Stretches({3, 0}, {{0, 1}}).next());
}

}  // namespace
}  // namespace nnconform::kernels
