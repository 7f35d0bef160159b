// Faults that only some operands bring out: constants, large tensors, NaN and infinities. They
// follow from the spec.
#include <cmath>

#include <fmt/core.h>

#include "drivers/seeded/graph_driver.h"
#include "drivers/seeded/slots.h"
#include "suite/common/case_edit.h"
#include "suite/common/sampling.h"

namespace nnconform {
namespace {

using Slots = std::vector<const Slot*>;
using Lifetimes = std::function<bool(const Graph&, const Signature&)>;

// Whether one of these slots has an operand that is a constant, or one that is not.
bool any_is(const Graph& graph, const Signature& signature, const Slots& slots, bool constant) {
  return std::ranges::any_of(slots, [&](const Slot* slot) {
    const auto indices = signature.operands(static_cast<int>(slot - signature.table->slots.data()));
    return std::ranges::any_of(indices, [&](int index) {
      const Lifetime lifetime = graph.operands[index].lifetime;
      return lifetime != Lifetime::Omitted && (lifetime == Lifetime::Constant) == constant;
    });
  });
}

bool some_operation_has(const OpTable& table, const Graph& graph, const Lifetimes& lifetimes) {
  const auto exists = [&](int index) { return graph.has_operand(index); };
  return std::ranges::any_of(graph.operations, [&](const Operation& each) {
    if (each.op != table.name || each.positional_count() < 0 ||
        !std::ranges::all_of(each.inputs, exists) || !std::ranges::all_of(each.outputs, exists)) {
      return false;
    }
    const auto signature = exact_signature(table, graph, each);
    return signature && lifetimes(graph, *signature);
  });
}

// An engine has other code for each mix of constants and inputs.
void add_constant_faults(const OpTable& table, std::vector<Fault>& faults) {
  const auto add = [&](std::string name, const Lifetimes& lifetimes) {
    const auto change = [lifetimes](Site& site) {
      if (lifetimes(site.graph(), site.frame().signature())) spoil(site);
    };
    faults.push_back({.name = std::move(name),
                      .make = in_graphs(std::string(table.name), change),
                      .may_show = [&table, lifetimes](const Case& test) {
                        return test.expect == Expectation::Pass &&
                               some_operation_has(table, test.graph(), lifetimes);
                      }});
  };
  const Slots data = tensor_inputs(table, false);
  const Slots usual = tensor_inputs(table, true);
  const auto add_mix = [&](const char* kind, const Slots& constant, const Slots& fed,
                           const Slot& slot) {
    add(fmt::format("{}.{}", kind, slot.name),
        [constant, fed](const Graph& graph, const Signature& signature) {
          return any_is(graph, signature, constant, true) && any_is(graph, signature, fed, false);
        });
  };
  for (const Slot* slot : data) {
    if (data.size() > 1 || slot->variadic) add_mix("constant", {slot}, data, *slot);
  }
  for (const Slot* slot : usual) {
    if (usual.size() > 1) add_mix("fed", usual, {slot}, *slot);
  }
  if (main_input(table) == nullptr) return;
  add("constant.all", [data, usual](const Graph& graph, const Signature& signature) {
    return !any_is(graph, signature, data, false) && !any_is(graph, signature, usual, false);
  });
}

using ShapeTest = bool (*)(const Extents&);

bool has_long_axis(const Extents& shape) {
  return std::ranges::any_of(shape, [](int64_t extent) { return extent > UINT16_MAX; });
}

bool has_nine_axes(const Extents& shape) { return shape.size() > 8; }

constexpr int64_t kTile = 1 << 14;

// A thin tensor does not count, because the tiles of a product cover two axes.
bool crosses_tiles(const Extents& shape) {
  return element_count(shape) > kTile &&
         std::ranges::count_if(shape, [](int64_t extent) { return extent > 16; }) >= 2;
}

std::function<bool(const Case&)> has_operand_that(ShapeTest test) {
  return [test](const Case& each) {
    if (is_graph(each)) return true;  // A temporary may not declare its shape.
    for (int index = 0; index < std::ssize(each.graph().operands); ++index) {
      const auto bound = each.bindings.find(index);
      const Shape shape = bound == each.bindings.end() ? each.graph().operands[index].shape
                                                       : bound->second.tensor.shape;
      if (shape && test(*shape)) return true;
    }
    return false;
  };
}

void add_size_faults(const OpTable& table, const Slot& input, std::vector<Fault>& faults) {
  const auto add = [&](std::string name, ShapeTest test, std::function<void(Site&)> change) {
    faults.push_back({.name = std::move(name),
                      .make = in_graphs(std::string(table.name), std::move(change)),
                      .may_show = has_operand_that(test)});
  };
  const auto add_limit = [&](const char* name, ShapeTest beyond) {
    add(name, beyond, [beyond](Site& site) {
      site.frame().signature().for_each_operand([&](int /*slot*/, int index) {
        if (beyond(site.tensor(index).shape)) throw EngineFailure("a tensor is too large");
      });
    });
  };
  add_limit("size.long_axis", has_long_axis);
  if (input.max_rank > 8 && table.op_set != &kNnapi) add_limit("size.nine_axes", has_nine_axes);
  const Slot* weights = weights_input(table);
  if (weights == nullptr || sampling_of(table).terms == nullptr) return;
  for (const Slot* slot : {&input, weights}) {
    add(fmt::format("size.first_tile.{}", slot->name), crosses_tiles, [slot](Site& site) {
      if (!site.has(slot->name) || !crosses_tiles(site.shape(slot->name))) return;
      Site::Values values = site.reals(slot->name);
      std::fill(values.begin() + kTile, values.end(), 0);
      site.set_reals(slot->name, std::move(values));
      site.recompute();
    });
  }
}

bool is_nan(double value) { return std::isnan(value); }
bool is_infinite(double value) { return std::isinf(value); }

// The driver reads such a value as zero, as code that was compiled for finite numbers may.
Fault special_value_fault(const OpTable& table, const Slot& input, const char* name,
                          bool (*special)(double)) {
  const auto change = [&input, special](Site& site) {
    if (!is_float(site.operand(input.name).type)) return;
    Site::Values values = site.reals(input.name);
    if (std::ranges::none_of(values, special)) return;
    std::ranges::replace_if(values, special, 0);
    site.set_reals(input.name, std::move(values));
    site.recompute();
  };
  const auto may_show = [special](const Case& test) {
    return std::ranges::any_of(test.bindings, [&](const auto& bound) {
      if (!test.graph().has_operand(bound.first)) return false;
      const OperandType type = test.graph().operands[bound.first].type;
      return is_float(type) && std::ranges::any_of(unpack(type, bound.second.tensor.data), special);
    });
  };
  return {.name = name, .make = in_graphs(std::string(table.name), change), .may_show = may_show};
}

}  // namespace

std::vector<Fault> operand_faults(const OpTable& table) {
  std::vector<Fault> faults;
  add_constant_faults(table, faults);
  const Slot* input = main_input(table);
  if (input == nullptr || sampling_of(table).draws.empty()) return faults;
  add_size_faults(table, *input, faults);
  // NNAPI does not say what these values give. Nor does any standard for a sum of many terms.
  if (table.op_set != &kNnapi && sampling_of(table).terms == nullptr && input->view == View::Real &&
      !input->constrained && may_have_type(table, *input, is_float) &&
      first_output(table).compare != Compare::Distribution) {
    faults.push_back(special_value_fault(table, *input, "special.nan", is_nan));
    faults.push_back(special_value_fault(table, *input, "special.infinity", is_infinite));
  }
  return faults;
}

}  // namespace nnconform
