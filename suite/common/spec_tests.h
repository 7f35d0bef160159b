#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>

#include "model/operand_type.h"

// The words that generated/*/tests/ is written in. Those files are the one home of a spec's
// examples: the suite reads them, and nnconform-gtest registers them with GoogleTest. GoogleTest's
// own TEST would take minutes to compile, cannot have `/` in a name, and a pack would need it.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define EXAMPLE_TEST(suite, name) NNCONFORM_TEST(ExampleTest, examples, suite, name, __LINE__)
#define RULE_TEST(suite, name) NNCONFORM_TEST(RuleTest, rules, suite, name, __LINE__)
#define NNCONFORM_TEST(...) NNCONFORM_TEST_AT(__VA_ARGS__)
#define NNCONFORM_TEST_AT(Test, list, suite, name, line)                     \
  static void test_##line(Test&);                                            \
  static SpecTest<Test> entry_##line(tests.list, #suite, name, test_##line); \
  static void test_##line(Test& test)
// NOLINTEND(bugprone-macro-parentheses)

namespace nnconform {

struct OpTable;

inline constexpr Wide kInfinity = std::numeric_limits<Wide>::infinity();
inline constexpr Wide kNotANumber = std::numeric_limits<Wide>::quiet_NaN();

// An operand of an example. Its values are as they are stored: codes, if it is quantized.
class WrittenOperand {
 public:
  // In a shape that a model declares, -1 is an unknown extent.
  virtual WrittenOperand& declared(std::initializer_list<int64_t> shape) = 0;
  virtual WrittenOperand& quantized(double scale, int32_t zero_point = 0) = 0;
  virtual WrittenOperand& quantized_along(int axis, std::initializer_list<double> scales) = 0;
  virtual void values(std::initializer_list<Wide> values) = 0;
  virtual void strings(std::initializer_list<const char*> strings) = 0;
  virtual void any_values() = 0;

 protected:
  ~WrittenOperand() = default;
};

class WrittenGraph {
 public:
  using Dims = std::initializer_list<int64_t>;
  using Names = std::initializer_list<const char*>;

  virtual WrittenOperand& input(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenOperand& constant(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenOperand& temporary(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenOperand& output(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenGraph& subgraph(const char* name) = 0;

  // `attributes` alternates the name of an attribute and that of its operand.
  virtual void operation(const char* op, Names inputs, Names outputs, Names attributes = {},
                         Names captures = {}) = 0;
  virtual void signature(Names inputs, Names outputs) = 0;

 protected:
  ~WrittenGraph() = default;
};

// One operation, with its operands in the order in which it takes them.
class ExampleTest {
 public:
  using Dims = WrittenGraph::Dims;

  virtual void versions(int since, int until = std::numeric_limits<int>::max()) = 0;
  virtual void since_feature_level(int level) = 0;

  virtual WrittenOperand& input(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenOperand& constant(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenOperand& omitted(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenGraph& subgraph(const char* name) = 0;
  virtual WrittenOperand& attribute(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenGraph& graph_attribute(const char* name) = 0;
  virtual WrittenOperand& captured(OperandType type, Dims shape = {}) = 0;

  virtual WrittenOperand& expect(const char* name, OperandType type, Dims shape = {}) = 0;
  virtual WrittenOperand& omitted_output(const char* name, OperandType type, Dims shape = {}) = 0;

 protected:
  ~ExampleTest() = default;
};

// An edit to the first example that it can be made to, and the rule that the result breaks.
class RuleTest {
 public:
  // The expressions are the spec's. The op's table has them compiled, and makes the edit.
  virtual void edit(const char* change) = 0;

  virtual void expect_invalid(const char* rule) = 0;  // The model is refused.
  virtual void expect_error(const char* rule) = 0;    // The model or its execution is.
  virtual void expect_warning(const char* rule) = 0;

 protected:
  ~RuleTest() = default;
};

template <class Test>
struct SpecTest {
  SpecTest(const SpecTest*& last, const char* suite_name, const char* test_name, void (*run)(Test&))
      : suite(suite_name), name(test_name), body(run), previous(last) {
    last = this;
  }

  const char* suite;
  const char* name;
  void (*body)(Test&);
  const SpecTest* previous;
};

// The last of each kind in an op's file.
struct SpecTestLists {
  const SpecTest<ExampleTest>* examples = nullptr;
  const SpecTest<RuleTest>* rules = nullptr;
};

struct OpTests {
  const OpTable* table;
  const SpecTestLists* lists;
};

}  // namespace nnconform
