// What no example may hold, because right drivers differ on it: the choices in the specs' notes.
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "kernels/executor.h"
#include "model/testing.h"
#include "validator/validator.h"

namespace nnconform::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsNan;

class Detection : public testing::Test {
 protected:
  int floats(const Extents& shape, const Values& values) { return b_.input(kF32, shape, values); }
  int first_image(int64_t boxes) { return b_.input(kI32, {boxes}, Values(boxes)); }
  int real(double value) { return b_.constant(OperandType::Float32, {}, {value}); }
  int integer(double value) { return b_.int32(value); }
  int flag(bool value) { return b_.constant(OperandType::Bool, {}, {value ? 1.0 : 0.0}); }

  // The values of each output. A test runs one operation, once.
  std::vector<Values> run(std::string op, std::vector<int> inputs,
                          const std::vector<OperandType>& types) {
    std::vector<int> outputs;
    outputs.reserve(types.size());
    for (const OperandType type : types) outputs.push_back(b_.output(type, {}));
    b_.operation(std::move(op), std::move(inputs), outputs);
    EXPECT_EQ(to_string(validate(b_.built().model).diagnostics), "");
    const Execution execution = execute(b_.built().model, inputs_of(b_.built()));
    EXPECT_EQ(to_string(execution.diagnostics), "");
    std::vector<Values> results(types.size());
    for (size_t i = 0; i < execution.outputs.size(); ++i) {
      results[i] = unpack(types[i], execution.outputs[i].data);
    }
    return results;
  }

 private:
  CaseBuilder b_;
};

class BoxWithNmsLimit : public Detection {
 protected:
  static constexpr int kHard = 0;
  static constexpr int kLinear = 1;

  // One class of boxes of height 1, each as {score, x1, x2}. The IoU threshold is 0.4.
  std::vector<Values> select(const std::vector<Values>& rows, int kernel, double drop_threshold) {
    Values scores;
    Values boxes;
    for (const Values& row : rows) {
      scores.insert(scores.end(), {0, row[0]});
      boxes.insert(boxes.end(), {0, 0, 0, 0, row[1], 0, row[2], 1});
    }
    const int64_t count = std::ssize(rows);
    return run("BOX_WITH_NMS_LIMIT",
               {floats({count, 2}, scores), floats({count, 8}, boxes), first_image(count),
                real(0.25), integer(-1), integer(kernel), real(0.4), real(1), real(drop_threshold)},
               {kF32, kF32, kI32, kI32});
  }
};

TEST_F(BoxWithNmsLimit, ANegativeScoreRisesAsItDecays) {
  // The third box lies on the first, so its score becomes 0 and passes that of the second.
  const Values boxes = {0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 5, 0, 6, 1, 0, 0, 0, 0, 0, 0, 1, 1};
  const auto kept =
      run("BOX_WITH_NMS_LIMIT",
          {floats({3, 2}, {0, -1, 0, -2, 0, -3}), floats({3, 8}, boxes), first_image(3), real(-9),
           integer(2), integer(kHard), real(0.4), real(1), real(-9)},
          {kF32, kF32, kI32, kI32});
  EXPECT_THAT(kept[0], ElementsAre(0, -1));
}

TEST_F(BoxWithNmsLimit, ComparesTheIouInFloat32) {
  EXPECT_THAT(select({{1, 0, 5}, {0.5, 0, 2}}, kHard, 0.125)[0], ElementsAre(1));
}

TEST_F(BoxWithNmsLimit, GivesATieToTheEarlierBox) {
  EXPECT_THAT(select({{0.5, 0, 4}, {0.5, 1, 5}}, kHard, 0.125)[1], ElementsAre(0, 0, 4, 1));
}

TEST_F(BoxWithNmsLimit, FiltersAScoreAtTheThresholdAndNan) {
  EXPECT_THAT(select({{0.25, 0, 1}, {NAN, 2, 3}}, kHard, 0.125)[0], IsEmpty());
}

TEST_F(BoxWithNmsLimit, KeepsASuppressedBoxIfTheDropThresholdIsZero) {
  EXPECT_THAT(select({{1, 0, 4}, {0.5, 1, 5}}, kHard, 0)[0], ElementsAre(1, 0));
}

TEST_F(BoxWithNmsLimit, RanksAScoreThatDecayedToNanLast) {
  EXPECT_THAT(select({{1, 0, 0}, {0.75, 2, 2}, {0.5, 3, 4}}, kLinear, 0.125)[0],
              ElementsAre(1, 0.5, IsNan()));
}

class GenerateProposals : public Detection {
 protected:
  // The scores kept of three disjoint squares, whose sides are 2, 3 and 4. The minimum size is 2.
  Values propose(const Values& scores, int pre_nms_limit, int post_nms_limit) {
    return run(
        "GENERATE_PROPOSALS",
        {floats({1, 1, 1, 3}, scores), floats({1, 1, 1, 12}, Values(12)),
         floats({3, 4}, {0, 0, 2, 2, 3, 0, 6, 3, 7, 0, 11, 4}), floats({1, 2}, {20, 20}), real(1),
         real(1), integer(pre_nms_limit), integer(post_nms_limit), real(0.5), real(2), flag(false)},
        {kF32, kF32, kI32})[0];
  }
};

TEST_F(GenerateProposals, TakesALimitOfZeroForNone) {
  EXPECT_THAT(propose({3, 2, 1}, 0, 0), ElementsAre(2, 1));
}

TEST_F(GenerateProposals, CountsSmallBoxesTowardsTheFirstLimit) {
  EXPECT_THAT(propose({3, 2, 1}, 2, -1), ElementsAre(2));
}

TEST_F(GenerateProposals, RanksNanLast) {
  EXPECT_THAT(propose({3, NAN, -1}, -1, -1), ElementsAre(-1, IsNan()));
}

TEST_F(Detection, FastPostprocessingListsTheBestClassesOfEachSurvivor) {
  const auto results =
      run("DETECTION_POSTPROCESSING",
          {floats({1, 2, 4}, {9, 2, 1, 6, 9, 3, 7, 5}), floats({1, 2, 4}, Values(8)),
           floats({2, 4}, {1, 1, 2, 2, 1, 5, 2, 2}), real(1), real(1), real(1), real(1),
           flag(false), integer(3), integer(2), integer(1), real(4), real(0.5), flag(true)},
          {kF32, kF32, kI32, kI32});
  EXPECT_THAT(results[0], ElementsAre(7, 5, 6, 2, 0, 0));
  EXPECT_THAT(results[2], ElementsAre(2, 3, 3, 1, 0, 0));
  EXPECT_THAT(results[3], ElementsAre(4));
}

TEST_F(Detection, RoiAlignDoesNotRoundAWholeBinSizeUp) {
  // In double, 14 / 3 - 8 / 3 is above 2. Three samples would give another mean.
  const auto results =
      run("ROI_ALIGN",
          {floats({1, 1, 5, 1}, {0, 0, 0, 6, 0}), floats({1, 4}, {8, 0, 14, 1}), first_image(1),
           integer(1), integer(1), real(1), real(3), integer(0), integer(0), flag(false)},
          {kF32});
  EXPECT_THAT(results[0], ElementsAre(testing::DoubleNear(2.5, 1e-6)));
}

TEST_F(Detection, RoiPoolingKeepsAWholeBoundExact) {
  // In float32, 13 * (7 / 13) is above 7, which would take in the last cell.
  const auto results =
      run("ROI_POOLING",
          {floats({1, 1, 8, 1}, {0, 1, 2, 3, 4, 5, 6, 7}), floats({1, 4}, {0, 0, 6, 0}),
           first_image(1), integer(1), integer(13), real(1), real(1), flag(false)},
          {kF32});
  EXPECT_THAT(results[0], ElementsAre(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6));
}

TEST_F(Detection, AFlatHeatMapPeaksAtItsFirstCell) {
  const auto results =
      run("HEATMAP_MAX_KEYPOINT",
          {floats({1, 4, 4, 1}, Values(16, 5)), floats({1, 4}, {0, 0, 8, 16}), flag(false)},
          {kF32, kF32});
  EXPECT_THAT(results[0], ElementsAre(5));
  EXPECT_THAT(results[1], ElementsAre(1, 2));
}

}  // namespace
}  // namespace nnconform::test
