// A fault that failed every execution would be caught by any case, and would measure nothing.
#include <gtest/gtest.h>

#include "drivers/seeded/seeded_driver.h"
#include "model/testing.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

std::unique_ptr<protocol::Driver> open_fault(std::string_view name) {
  const std::vector<Fault> faults = faults_of(*find_op("CONV_2D"));
  return std::ranges::find(faults, name, &Fault::name)->make();
}

Model multiplying_by(double weight) {
  test::CaseBuilder b;
  b.operation("CONV_2D",
              {b.input(test::kF32, {0, 1, 1, 1}), b.constant(test::kF32, {1, 1, 1, 1}, {weight}),
               b.constant(test::kF32, {1}, {0}), b.int32(2), b.int32(1), b.int32(1), b.int32(0)},
              {b.output(test::kF32, {0, 1, 1, 1})});
  return b.built().model;
}

bool doubles(protocol::Driver& driver, int64_t batches) {
  Bytes data(batches * sizeof(float));
  std::vector<protocol::OutputBuffer> buffers = {{data}};
  const Tensor input{{batches, 1, 1, 1}, pack(test::kF32, test::Values(batches, 3))};
  return driver.execute({{input}}, buffers).status == protocol::Executed::Status::Done &&
         unpack(test::kF32, data) == test::Values(batches, 6);
}

bool second_is_right(std::string_view fault, int64_t first, int64_t second) {
  const Model model = multiplying_by(2);
  const auto driver = open_fault(fault);
  driver->prepare(model);
  EXPECT_TRUE(doubles(*driver, first));
  return doubles(*driver, second);
}

TEST(RerunFaults, EachNeedsItsOwnChangeOfShape) {
  EXPECT_FALSE(second_is_right("rerun.larger", 1, 2));
  EXPECT_TRUE(second_is_right("rerun.larger", 2, 1));
  EXPECT_FALSE(second_is_right("rerun.smaller", 2, 1));
  EXPECT_TRUE(second_is_right("rerun.smaller", 1, 2));
  for (const char* fault : {"rerun.after_empty", "shipped.conv_after_empty_run"}) {
    EXPECT_FALSE(second_is_right(fault, 0, 1));
    EXPECT_TRUE(second_is_right(fault, 1, 2));
  }
}

TEST(RerunFaults, ASecondModelOverwritesTheWeightsOfTheFirst) {
  const Model model = multiplying_by(2);
  const Model other = multiplying_by(5);
  const auto driver = open_fault("two_models.weights");
  driver->prepare(model);
  EXPECT_TRUE(doubles(*driver, 1));
  const auto beside = open_fault("two_models.weights");
  beside->prepare(other);
  EXPECT_FALSE(doubles(*driver, 1));
}

}  // namespace
}  // namespace nnconform
