#include "suite/graphs/stitch.h"

#include <algorithm>
#include <utility>

#include "suite/common/case_edit.h"

namespace nnconform {
namespace {

class Stitcher {
 public:
  explicit Stitcher(const Built& built) : built_(built), whole_(built.steps.front().test) {
    whole_.graph() = {};
    whole_.bindings.clear();
  }

  std::optional<Case> run() && {
    for (int step = 0; step < std::ssize(built_.steps); ++step) append(step);
    Graph& graph = whole_.graph();
    std::vector<int> exposed;
    for (const Link& link : built_.blueprint.exposed) {
      if (!operand_of(built_, link)) return std::nullopt;
      exposed.push_back(in_whole(link));
    }
    for (int index = 0; index < std::ssize(graph.operands); ++index) {
      Operand& operand = graph.operands[index];
      if (operand.lifetime == Lifetime::Input) graph.inputs.push_back(index);
      if (std::ranges::count(exposed, index) > 0 ||
          (operand.lifetime == Lifetime::Output && count_reads(graph, index) == 0)) {
        graph.outputs.push_back(index);
      } else if (operand.lifetime == Lifetime::Output) {
        operand.lifetime = Lifetime::Temporary;
        whole_.bindings.erase(index);
      }
    }
    return std::move(whole_);
  }

 private:
  static constexpr int kUnplaced = -1;

  int in_whole(const Link& link) const {
    return places_[link.step][operand_of(built_, link).value()];
  }

  void append(int number) {
    const Step& step = built_.blueprint.steps[number];
    const Case& alone = built_.steps[number].test;
    std::vector<const Setting*> settings(alone.graph().operands.size());
    for (const Setting& setting : step.settings) {
      const auto index = operand_of(built_, {number, setting.given.slot, setting.given.member});
      if (index && !step.recipe.table().slots[setting.given.slot].output)
        settings[*index] = &setting;
    }
    std::vector<int>& places = places_.emplace_back(settings.size(), kUnplaced);
    for (int index = 0; index < std::ssize(places); ++index) {
      const Setting* setting = settings[index];
      if (setting != nullptr && setting->from) {
        places[index] = in_whole(*setting->from);
        continue;
      }
      places[index] = add_operand(whole_, alone.graph().operands[index]);
      if (alone.bindings.contains(index)) whole_.bindings[places[index]] = alone.bindings.at(index);
      if (setting != nullptr && setting->constant) set_constant(places[index], *setting->constant);
    }
    Operation operation = alone.graph().operations.front();
    for (int& index : operation.inputs) index = places[index];
    for (int& index : operation.outputs) index = places[index];
    whole_.graph().operations.push_back(std::move(operation));
    whole_.op = alone.op;
    whole_.origin = alone.origin;
    whole_.since = std::max(whole_.since, alone.since);
  }

  void set_constant(int index, bool constant) {
    Operand& operand = whole_.graph().operands[index];
    if (constant == (operand.lifetime == Lifetime::Constant)) return;
    operand.lifetime = constant ? Lifetime::Constant : Lifetime::Input;
    if (constant) {
      operand.data = std::move(whole_.bindings.extract(index).mapped().tensor.data);
    } else {
      whole_.bindings[index].tensor = {operand.shape.value(), std::exchange(operand.data, {})};
    }
  }

  const Built& built_;
  Case whole_;
  std::vector<std::vector<int>> places_;  // Of each step's operands in the whole.
};

}  // namespace

std::optional<Case> stitch(const Built& built) { return Stitcher(built).run(); }

}  // namespace nnconform
