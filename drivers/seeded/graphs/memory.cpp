// Faults of a memory planner. They follow from the spec.
#include "drivers/seeded/graphs/chain.h"
#include "drivers/seeded/slots.h"

namespace nnconform {
namespace {

// The result goes over an input that is needed again.
void work_in_place(Site& site) {
  const int index = site.index(site.input());
  if (graphs::is_read_later(site, index) &&
      site.tensor(index).data.size() == site.result().data.size()) {
    site.overwrite(index, site.result().data);
  }
}

// Each operand gives up its buffer, so one that is listed twice is freed twice.
void free_twice(Site& site) {
  const std::vector<int>& inputs = site.operation().inputs;
  if (inputs.size() > 1 && inputs[0] == inputs[1]) throw EngineFailure("a buffer was freed twice");
}

}  // namespace

std::vector<Fault> memory_faults(const OpTable& table) {
  std::vector<Fault> faults;
  const Slot* input = main_input(table);
  if (input == nullptr) return faults;
  const std::string op(table.name);
  const Slot& output = first_output(table);
  const bool broadcasts = output.shape_text.starts_with("broadcast(");
  if (output.column == input->column &&
      (broadcasts || output.shape_text == std::string(input->name) + ".shape")) {
    faults.push_back({.name = "memory.in_place",
                      .make = in_graphs(op, work_in_place),
                      .spans_ops = true,
                      .may_show = is_graph});
  }
  const std::vector<const Slot*> data = tensor_inputs(table, false);
  if (input->variadic || (broadcasts && data.size() == 2 && data[1]->column == input->column)) {
    faults.push_back(
        {.name = "memory.operand_twice", .make = in_graphs(op, free_twice), .spans_ops = true});
  }
  return faults;
}

}  // namespace nnconform
