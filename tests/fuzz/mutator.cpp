#include "tests/fuzz/mutator.h"

#include <algorithm>
#include <array>

#include "suite/common/case_edit.h"
#include "tests/fuzz/changes.h"

namespace nnconform::contract {
namespace {

// The index of an operand that some operation of the main graph reads.
int* pick_read(Case& test, Random& random) {
  auto& operations = test.graph().operations;
  if (operations.empty()) return nullptr;
  std::vector<int>& inputs = operations[random.between(0, std::ssize(operations) - 1)].inputs;
  return inputs.empty() ? nullptr : &inputs[random.between(0, std::ssize(inputs) - 1)];
}

// Its value is then unknown to the validator, and its rules are left to the executor.
void feed_constants(Case& test, Random& random) {
  const bool all = one_in(2, random);
  for (int index = 0; index < std::ssize(test.graph().operands); ++index) {
    if (is_attribute(test.graph(), index)) continue;
    if (test.graph().operands[index].lifetime == Lifetime::Constant && (all || one_in(3, random))) {
      make_input(test, index);
    }
  }
}

void leave_out_operand(Case& test, Random& random) {
  const int* index = pick_read(test, random);
  if (index == nullptr || data_of(test, *index) == nullptr) return;
  make_omitted(test, *index);
  if (one_in(2, random)) make_input(test, *index);
}

void read_another_operand(Case& test, Random& random) {
  int* index = pick_read(test, random);
  const int* other = pick_read(test, random);
  const std::vector<Operand>& operands = test.graph().operands;
  if (index != nullptr && other != nullptr && operands[*index].type == operands[*other].type) {
    *index = *other;
  }
}

void forget_shapes(Model& model, Random& random, Lifetime lifetime) {
  const bool keeps_rank = one_in(4, random);
  for (Graph& graph : model.graphs) {
    // Rules may want the shapes of a graph that is referred to.
    if (&graph != &model.graphs.front() && one_in(2, random)) continue;
    for (Operand& operand : graph.operands) {
      if (operand.lifetime != lifetime || !info(operand.type).tensor || operand.channel_quant) {
        continue;
      }
      if (!keeps_rank) operand.shape.reset();
      if (operand.shape) std::ranges::fill(*operand.shape, kUnknownExtent);
    }
  }
}

void forget_input_shapes(Case& test, Random& random) {
  forget_shapes(test.model, random, Lifetime::Input);
}

constexpr std::array kChanges = {
    set_elements,        set_elements,      set_elements,         set_elements,
    set_elements,        set_elements,      multiply_elements,    change_scale,
    change_scale,        change_zero_point, change_type,          change_extent,
    change_extent,       change_extent,     change_rank,          feed_constants,
    make_empty_and_huge, leave_out_operand, read_another_operand, forget_input_shapes};

// Drops the expected outputs, and mends any input that a file fed the wrong number of elements.
void keep_only_inputs(Case& test) {
  test.expect = Expectation::Valid;
  for (const int index : test.graph().outputs) test.bindings.erase(index);
  for (const int index : test.graph().inputs) {
    Tensor& tensor = test.bindings[index].tensor;
    const OperandType type = test.graph().operands[index].type;
    if (!is_text(type) && byte_size(type, tensor.shape) != std::ssize(tensor.data)) {
      tensor = {.absent = true};
    }
  }
}

}  // namespace

std::vector<Site> sites_of(Case& test) {
  std::vector<Site> sites;
  for (Graph& graph : test.model.graphs) {
    for (Operand& operand : graph.operands) {
      const bool constant = operand.lifetime == Lifetime::Constant;
      sites.push_back(constant ? Site{&operand, &operand.data, &*operand.shape} : Site{&operand});
    }
  }
  for (auto& [index, binding] : test.bindings) {
    if (binding.tensor.absent) continue;
    sites[index].data = &binding.tensor.data;
    sites[index].extents = &binding.tensor.shape;
  }
  return sites;
}

void mutate(Case& test, Random& random) {
  keep_only_inputs(test);
  for (int64_t left = random.between(1, 3); left > 0; --left) {
    pick_from(kChanges, random)(test, random);
  }
  // A declared shape would refuse most changes before any kernel saw them.
  if (one_in(8, random)) return;
  forget_shapes(test.model, random, Lifetime::Output);
  forget_shapes(test.model, random, Lifetime::Temporary);
}

}  // namespace nnconform::contract
