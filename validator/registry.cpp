#include "validator/registry.h"

#include <algorithm>
#include <cctype>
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
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const OpTable* a, const OpTable* b) { return a->name < b->name; });
  }

  void refuse_clash(const OpTable& table) const {
    if (find(table.name, *table.op_set) != nullptr) {
      throw std::runtime_error(fmt::format("there is already an operation named {}", table.name));
    }
    for (const OpTable* other : sorted) {
      if (other->code != table.code || table.code == kNoCode) continue;
      throw std::runtime_error(fmt::format("{} has the code {:#x}, which is already that of {}",
                                           table.name, table.code, other->name));
    }
  }

  const OpTable* find(std::string_view name, const OpSet& set) const {
    for (auto [each, end] = by_name.equal_range(name); each != end; ++each) {
      if (each->second->op_set == &set) return each->second;
    }
    return nullptr;
  }

  std::vector<const OpTable*> sorted;
  std::unordered_multimap<std::string_view, const OpTable*> by_name;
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

std::vector<const OpTable*> ops_of(const OpSet& set) {
  std::vector<const OpTable*> ops = registry().sorted;
  std::erase_if(ops, [&](const OpTable* table) { return table->op_set != &set; });
  return ops;
}

void add_ops(std::span<const OpTable* const> tables) {
  Registry extended = registry();
  extended.add(tables);
  registry() = std::move(extended);
}

const OpTable* find_op(std::string_view name, const OpSet& set) {
  return registry().find(name, set);
}

const OpTable* find_op(const Model& model, const Operation& operation) {
  const OpTable* table = find_op(operation.op, *model.op_set);
  return table != nullptr && table->domain == operation.domain ? table : nullptr;
}

const OpTable* find_op_named(std::string_view text, const OpSet* set) {
  if (const OpTable* exact = find_op(text, set != nullptr ? *set : kNnapi)) return exact;
  const auto same_letter = [](unsigned char a, unsigned char b) {
    return std::toupper(a) == std::toupper(b);
  };
  for (const OpTable* table : all_ops()) {
    if ((set == nullptr || table->op_set == set) &&
        std::ranges::equal(table->name, text, same_letter)) {
      return table;
    }
  }
  return nullptr;
}

const Operation* first_unknown_operation(const Model& model) {
  for (const Graph& graph : model.graphs) {
    for (const Operation& operation : graph.operations) {
      if (find_op(model, operation) == nullptr) return &operation;
    }
  }
  return nullptr;
}

}  // namespace nnconform
