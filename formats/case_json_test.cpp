#include "formats/case_json.h"

#include <cmath>
#include <sstream>

#include <gmock/gmock.h>

#include "formats/case_file.h"
#include "model/testing.h"

namespace nnconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

// A case whose only operand is this one.
std::string case_with(const std::string& operand, const std::string& more = "") {
  return R"({"name": "a", )" + more + R"("graphs": [{"operands": [{)" + operand +
         R"(}], "operations": [], "inputs": [], "outputs": []}]})";
}

std::string float_input(const std::string& keys) {
  return case_with(R"("type": "TENSOR_FLOAT32", "lifetime": "input", )" + keys);
}

void expect_refusal(const std::string& text, const std::string& cause) {
  EXPECT_THAT([&] { parse_case(text); }, ThrowsMessage<FormatError>(HasSubstr(cause))) << text;
}

TEST(CaseJson, TellsUnknownFromEmptyAndAbsent) {
  const Case empty = parse_case(float_input(R"("shape": [0, 2], "data": [])"));
  EXPECT_EQ(empty.graph().operands[0].shape, (Extents{kUnknownExtent, 2}));
  EXPECT_EQ(empty.bindings.at(0).tensor.shape, (Extents{0, 2}));
  const Case absent = parse_case(float_input(R"("absent": true)"));
  EXPECT_EQ(absent.graph().operands[0].shape, std::nullopt);
  EXPECT_TRUE(absent.bindings.at(0).tensor.absent);
}

TEST(CaseJson, RoundsNumbersToTheOperandsType) {
  const Case test = parse_case(case_with(
      R"("type": "TENSOR_FLOAT16", "lifetime": "constant", "shape": [3.0], "data": [2049, "-inf", "nan"])"));
  EXPECT_THAT(unpack(kF16, test.graph().operands[0].data),
              ElementsAre(2048, -INFINITY, testing::IsNan()));
}

TEST(CaseJson, NamesThePlaceAndTheCause) {
  expect_refusal(float_input(R"("shap": [1])"), "graphs[0].operands[0]: unknown key 'shap'");
  expect_refusal(float_input(R"("shape": [-1])"), "operands[0].shape[0]: is -1, must be from 0");
  expect_refusal(float_input(R"("shape": [2], "data": [1])"), "data: holds 1 values");
  expect_refusal(float_input(R"("shape": [1], "data": ["one"])"), "data[0]: is \"one\", must be a");
  expect_refusal(float_input(R"("shape": [1])"), "the key 'data' is missing");
  expect_refusal(float_input(R"("data": [1])"), "needs 'actual_shape'");
  expect_refusal(float_input(R"("shape": [1], "actual_shape": [2])"), "contradicts 'shape'");
  expect_refusal(case_with(R"("type": "FLOAT128", "lifetime": "input")"), "not an operand type");
  expect_refusal(case_with(R"("type": "BOOL", "lifetime": "constant", "data": [256])"),
                 "BOOL cannot hold 256");
  expect_refusal(case_with("", R"("format": 2, "new_key": 1, )"), "reads case format 1 only");
  expect_refusal(R"({"name": "a", "graphs": []})", "must hold the main graph");
}

TEST(CaseJson, ReadsAModelThatBreaksRulesAndKeysOfOtherTools) {
  const Case test = parse_case(case_with(
      R"("type": "TENSOR_QUANT8_ASYMM", "lifetime": "constant", "shape": [5], "data": [1],
         "zero_point": 999, "x_note": [])",
      R"("x_tool": 1, )"));
  EXPECT_EQ(test.graph().operands[0].zero_point, 999);
  EXPECT_EQ(test.graph().operands[0].data.size(), 1U);
}

TEST(CaseJson, WritesWhatItReads) {
  Case test = add_case(kF32, {0.1, NAN}, {1e-40, -INFINITY}, {16777216, 0});
  test.model.relaxed = true;
  test.tolerance.atol = 0.5;
  test.procedure = Procedure::Twice;
  test.since = 4;
  test.bindings.at(3).bound = {0.25, 0};
  test.graph().operands[3].shape.reset();
  const std::string text = format_case(test);
  EXPECT_THAT(text, HasSubstr(R"([0.1,"nan"])"));
  const Case again = parse_case(text);
  EXPECT_EQ(again.bindings.at(1).tensor.data, test.bindings.at(1).tensor.data);
  EXPECT_EQ(again.bindings.at(3).tensor.shape, Extents{2});
  EXPECT_EQ(again.procedure, Procedure::Twice);
  EXPECT_EQ(format_case(again), text);
}

std::vector<std::string> split(const std::string& text, CaseFile::Layout layout) {
  std::istringstream stream(text);
  CaseFile file(stream, layout);
  std::vector<std::string> found;
  while (const auto next = file.next()) found.push_back(std::to_string(next->line) + next->text);
  return found;
}

TEST(CaseFile, ABrokenLineDoesNotSwallowTheNext) {
  EXPECT_THAT(split("\xef\xbb\xbf{\"a\n\n{}", CaseFile::Layout::Lines),
              ElementsAre("1{\"a", "3{}"));
}

TEST(CaseFile, FindsCasesHoweverTheyAreSpreadOverLines) {
  EXPECT_THAT(split("{\"a\": 1,\n \"b\": [\n  {}]}\r{}{}\xef\xbb\xbf{}", CaseFile::Layout::Lines),
              ElementsAre("1{\"a\": 1,\n \"b\": [\n  {}]}", "4{}", "4{}", "4{}"));
}

TEST(CaseFile, APrettyCaseThatIsCutShortDoesNotSwallowTheNext) {
  EXPECT_THAT(split("{\n \"a\": 1\n{\n}\n", CaseFile::Layout::Json),
              ElementsAre("1{\n \"a\": 1", "3{\n}"));
}

TEST(CaseFile, ALineWithTextAfterItsCaseIsOneBrokenCase) {
  EXPECT_THAT(split("{}}, x\n{}", CaseFile::Layout::Lines), ElementsAre("1{}}, x", "2{}"));
}

TEST(CaseFile, SplitsAnArrayWhateverItsStringsHold) {
  EXPECT_THAT(split("[\n{\"a\": \"}\\\"\"},\n{\"b\": [\n]}]\n", CaseFile::Layout::Lines),
              ElementsAre("2{\"a\": \"}\\\"\"}", "3{\"b\": [\n]}"));
}

TEST(CaseFile, RefusesAnArrayThatIsCutShortOrFollowedByText) {
  EXPECT_THROW(split("[{}, {}", CaseFile::Layout::Json), FormatError);
  EXPECT_THROW(split("[{}] {}", CaseFile::Layout::Json), FormatError);
}

}  // namespace
}  // namespace nnconform::test
