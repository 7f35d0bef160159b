#include "validator/registry.h"

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include <fmt/core.h>

namespace nnconform {
namespace {

struct Registry {
  void add(std::span<const OpTable* const> tables) {
    for (const OpTable* table : tables) {
      refuse_clash(*table);
      sorted.push_back(table);
      by_name.emplace(table->name, table);
    }
    std::sort(sorted.begin(), sorted.end(),
              [](const OpTable* a, const OpTable* b) { return a->name < b->name; });
  }

  void refuse_clash(const OpTable& table) const {
    if (by_name.contains(table.name)) {
      throw std::runtime_error(fmt::format("there is already an operation named {}", table.name));
    }
    for (const OpTable* other : sorted) {
      if (other->code != table.code) continue;
      throw std::runtime_error(fmt::format("{} has the code {:#x}, which is already that of {}",
                                           table.name, table.code, other->name));
    }
  }

  std::vector<const OpTable*> sorted;
  std::unordered_map<std::string_view, const OpTable*> by_name;
};

Registry& registry() {
  static Registry ops = [] {
    Registry built_in;
    built_in.add(built_in_ops());
    return built_in;
  }();
  return ops;
}

}  // namespace

std::span<const OpTable* const> all_ops() { return registry().sorted; }

void add_ops(std::span<const OpTable* const> tables) {
  Registry extended = registry();
  extended.add(tables);
  registry() = std::move(extended);
}

const OpTable* find_op(std::string_view name) {
  const auto& by_name = registry().by_name;
  const auto found = by_name.find(name);
  return found != by_name.end() ? found->second : nullptr;
}

const Operation* first_unknown_operation(const Model& model) {
  for (const Graph& graph : model.graphs) {
    for (const Operation& operation : graph.operations) {
      if (find_op(operation.op) == nullptr) return &operation;
    }
  }
  return nullptr;
}

}  // namespace nnconform
