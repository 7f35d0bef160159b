#include "harness/compare/detail.h"

#include <cmath>

#include <gmock/gmock.h>

#include "formats/json/json_view.h"
#include "harness/compare/compare.h"
#include "model/testing.h"

namespace nnconform::test {
namespace {

Json detail_for_answer(const Case& test, const Values& answer) {
  const int index = test.graph().outputs[0];
  const std::vector<protocol::OutputReply> replies = {
      {test.bindings.at(index).tensor.shape, pack(test.graph().operands[index].type, answer)}};
  return parse_json(failure_detail(test, compare_outputs(test, replies).maps));
}

TEST(Detail, AMarkSaysHowFarPastTheAllowedErrorAnElementIs) {
  const Values zeros(7, 0);
  const Json detail = detail_for_answer(add_case(kF32, zeros, zeros, zeros),
                                        {0, 5e-6, 1.5e-5, 5e-5, 5e-4, 1, std::nan("")});
  EXPECT_EQ(detail["maps"][0]["rows"], Json::array({".o1234n"}));
  EXPECT_EQ(detail["maps"][0]["first"][0]["index"], "[2]");
}

TEST(Detail, ALargeMapIsBoundedAndKeepsASingleError) {
  ErrorMap map{0, {1, 100, 50, 4}, std::vector(20000, Mark::Equal)};
  map.marks[99 * 200 + 1] = Mark::Beyond;
  const HeatMap heat = condense(map);
  std::vector<std::string> rows(32, std::string(64, '.'));
  rows.back().front() = '4';
  EXPECT_EQ(heat.rows, rows);
  EXPECT_THAT(heat.axes, testing::ElementsAre("4", std::string(63, '.') + "4",
                                              "4" + std::string(49, '.'), ".4.."));
}

TEST(Detail, OperandsHaveTheirNames) {
  const Json detail = parse_json(failure_detail(add_case(kF32, {1}, {2}, {3}), {}));
  const Json& operands = detail["operations"][0]["operands"];
  EXPECT_EQ(operands[0], Json({{"name", "a"}, {"value", "float32 [1]: 1"}}));
  EXPECT_EQ(operands[2], Json({{"name", "activation"}, {"value", "none"}}));
}

TEST(Detail, ABrokenOrHugeModelHasABoundedOne) {
  Case test = add_case(kF32, {1}, {2}, {3});
  test.graph().operations.assign(1000, {"ADD", std::vector(1000, 77), {-1}});
  const std::string detail = failure_detail(test, {});
  EXPECT_THAT(detail, testing::HasSubstr("no operand 77"));
  EXPECT_LT(detail.size(), 10000U);
  EXPECT_EQ(main_type_of(test), "");
}

TEST(Detail, TheMainTypeTellsRelaxedAndInvalidCasesApart) {
  EXPECT_EQ(main_type_of(add_case(kQuant8, {1}, {2}, {3})), "quant8");
  Case test = add_case(kF32, {1}, {2}, {3});
  test.model.relaxed = true;
  EXPECT_EQ(main_type_of(test), "relaxed");
  test.expect = Expectation::Invalid;
  EXPECT_EQ(main_type_of(test), "invalid");
}

}  // namespace
}  // namespace nnconform::test
