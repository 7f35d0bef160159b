#include "suite/common/examples.h"

#include <algorithm>
#include <deque>
#include <list>
#include <utility>

#include "suite/common/letter_case.h"
#include "suite/common/spec_lines.h"

namespace nnconform {
namespace {

class OperandDraft final : public WrittenOperand {
 public:
  OperandDraft(const OpSet& set, const char* operand_name, OperandType type, Extents shape,
               Lifetime lifetime)
      : name(operand_name),
        operand{type, declared_shape(set, type, shape), lifetime},
        binding{.tensor = {std::move(shape)}},
        set_(set) {}

  WrittenOperand& declared(std::initializer_list<int64_t> shape) override {
    operand.shape = declared_shape(set_, operand.type, shape);
    return *this;
  }
  WrittenOperand& quantized(double scale, int32_t zero_point) override {
    operand.scale = static_cast<float>(scale);
    operand.zero_point = zero_point;
    return *this;
  }
  WrittenOperand& quantized_along(int axis, std::initializer_list<double> scales) override {
    operand.channel_quant = {axis, {scales.begin(), scales.end()}};
    return *this;
  }
  void values(std::initializer_list<Wide> values) override {
    data() = pack(operand.type, std::span(values));
  }
  void strings(std::initializer_list<const char*> strings) override {
    data() = pack_strings(std::vector<std::string_view>(strings.begin(), strings.end()));
  }
  void any_values() override { binding.ignored = true; }

  std::string_view name;
  Operand operand;
  Binding binding;

 private:
  Bytes& data() {
    return operand.lifetime == Lifetime::Constant ? operand.data : binding.tensor.data;
  }

  const OpSet& set_;
};

class GraphDraft final : public WrittenGraph {
 public:
  // `all` holds the graphs of the model, with this one.
  GraphDraft(const OpSet& set, std::list<GraphDraft>& all) : set_(set), all_(all) {}

  WrittenOperand& input(const char* name, OperandType type, Dims shape) override {
    return add(name, type, shape, Lifetime::Input);
  }
  WrittenOperand& constant(const char* name, OperandType type, Dims shape) override {
    return add(name, type, shape, Lifetime::Constant);
  }
  WrittenOperand& temporary(const char* name, OperandType type, Dims shape) override {
    return add(name, type, shape, Lifetime::Temporary);
  }
  WrittenOperand& output(const char* name, OperandType type, Dims shape) override {
    return add(name, type, shape, Lifetime::Output);
  }
  WrittenGraph& subgraph(const char* name) override {
    add(name, OperandType::Subgraph, {}, Lifetime::Subgraph).operand.graph =
        static_cast<int>(all_.size());
    return all_.emplace_back(set_, all_);
  }

  void operation(const char* op, Names inputs, Names outputs, Names attributes,
                 Names captures) override {
    Operation& added = graph_.operations.emplace_back(
        Operation{.op = op, .inputs = indices(inputs), .outputs = indices(outputs)});
    added.captures = static_cast<int>(captures.size());
    for (const char* name : captures) added.inputs.push_back(index(name));
    for (const auto* pair = attributes.begin(); pair != attributes.end(); pair += 2) {
      added.attributes.emplace_back(pair[0]);
      added.inputs.push_back(index(pair[1]));
    }
  }
  void signature(Names inputs, Names outputs) override {
    graph_.inputs = indices(inputs);
    graph_.outputs = indices(outputs);
  }

  OperandDraft& add(const char* name, OperandType type, Dims shape, Lifetime lifetime) {
    return operands.emplace_back(set_, name, type, shape, lifetime);
  }

  Graph finish() {
    for (OperandDraft& each : operands) graph_.operands.push_back(std::move(each.operand));
    return std::move(graph_);
  }

  std::deque<OperandDraft> operands;

 private:
  int index(std::string_view name) const {
    return static_cast<int>(std::ranges::find(operands, name, &OperandDraft::name) -
                            operands.begin());
  }
  std::vector<int> indices(Names names) const {
    std::vector<int> found;
    for (const char* name : names) found.push_back(index(name));
    return found;
  }

  const OpSet& set_;
  std::list<GraphDraft>& all_;
  Graph graph_;
};

class ExampleDraft final : public ExampleTest {
 public:
  explicit ExampleDraft(const OpTable& table)
      : table_(table), main_(graphs_.emplace_back(*table.op_set, graphs_)) {}

  void versions(int since, int until) override { example_.versions = {since, until}; }
  void since_feature_level(int level) override { example_.test.since = level; }

  WrittenOperand& input(const char* name, OperandType type, Dims shape) override {
    return next(inputs_).input(name, type, shape);
  }
  WrittenOperand& constant(const char* name, OperandType type, Dims shape) override {
    return next(inputs_).constant(name, type, shape);
  }
  WrittenOperand& omitted(const char* name, OperandType type, Dims shape) override {
    return next(inputs_).add(name, type, shape, Lifetime::Omitted);
  }
  WrittenGraph& subgraph(const char* name) override { return next(inputs_).subgraph(name); }
  WrittenOperand& attribute(const char* name, OperandType type, Dims shape) override {
    return next(attributes_).constant(name, type, shape);
  }
  WrittenGraph& graph_attribute(const char* name) override {
    return next(attributes_).subgraph(name);
  }
  WrittenOperand& captured(OperandType type, Dims shape) override {
    return next(captures_).input("", type, shape);
  }
  WrittenOperand& expect(const char* name, OperandType type, Dims shape) override {
    return next(outputs_).output(name, type, shape);
  }
  WrittenOperand& omitted_output(const char* name, OperandType type, Dims shape) override {
    return next(outputs_).add(name, type, shape, Lifetime::Omitted);
  }

  Example finish(std::string_view name) && {
    Case& test = example_.test;
    test.name = lower_case(table_.name) + "/" + std::string(name);
    test.op = table_.name;
    test.origin = spec_line(table_, name);
    test.model.op_set = table_.op_set;
    for (GraphDraft& graph : graphs_) test.model.graphs.push_back(graph.finish());

    // Whatever order they were written in, operands are numbered role by role.
    Graph& graph = test.graph();
    std::vector<Operand> written = std::exchange(graph.operands, {});
    const auto numbered = [&](const std::vector<int>& role) {
      std::vector<int> indices;
      for (const int place : role) {
        const int index = indices.emplace_back(std::ssize(graph.operands));
        const Lifetime lifetime = graph.operands.emplace_back(std::move(written[place])).lifetime;
        if (lifetime != Lifetime::Input && lifetime != Lifetime::Output) continue;
        (lifetime == Lifetime::Input ? graph.inputs : graph.outputs).push_back(index);
        test.bindings[index] = std::move(main_.operands[place].binding);
      }
      return indices;
    };
    Operation operation{.op = test.op,
                        .inputs = numbered(inputs_),
                        .outputs = numbered(outputs_),
                        .captures = static_cast<int>(captures_.size()),
                        .domain = std::string(table_.domain)};
    const std::vector<int> attributes = numbered(attributes_);
    std::ranges::copy(numbered(captures_), std::back_inserter(operation.inputs));
    std::ranges::copy(attributes, std::back_inserter(operation.inputs));
    for (const int place : attributes_)
      operation.attributes.emplace_back(main_.operands[place].name);
    graph.operations = {std::move(operation)};
    return std::move(example_);
  }

 private:
  // Gives this role to the operand that is added next.
  GraphDraft& next(std::vector<int>& role) {
    role.push_back(static_cast<int>(main_.operands.size()));
    return main_;
  }

  const OpTable& table_;
  std::list<GraphDraft> graphs_;
  GraphDraft& main_;
  std::vector<int> inputs_;
  std::vector<int> outputs_;
  std::vector<int> attributes_;
  std::vector<int> captures_;
  Example example_;
};

struct RuleDraft final : RuleTest {
  void edit(const char* change) override { broken.edits.emplace_back(change); }
  void expect_invalid(const char* rule) override { expect(rule, Expectation::Invalid); }
  void expect_error(const char* rule) override { expect(rule, Expectation::Error); }
  void expect_warning(const char* rule) override { expect(rule, Expectation::Valid); }

  void expect(const char* rule, Expectation outcome) {
    broken.rule = rule;
    broken.expect = outcome;
  }

  BrokenRule broken;
};

}  // namespace

const SpecTestLists& tests_of(const OpTable& table) {
  return *(*std::ranges::find(all_tests(), &table, &OpTests::table))->lists;
}

std::vector<Example> examples_of(const OpTable& table) {
  std::vector<Example> examples;
  for (const auto* test = tests_of(table).examples; test != nullptr; test = test->previous) {
    ExampleDraft draft(table);
    test->body(draft);
    examples.push_back(std::move(draft).finish(test->name));
  }
  std::ranges::reverse(examples);
  return examples;
}

std::vector<BrokenRule> broken_rules_of(const OpTable& table) {
  std::vector<BrokenRule> rules;
  for (const auto* test = tests_of(table).rules; test != nullptr; test = test->previous) {
    RuleDraft draft;
    test->body(draft);
    rules.push_back(std::move(draft.broken));
  }
  std::ranges::reverse(rules);
  return rules;
}

}  // namespace nnconform
