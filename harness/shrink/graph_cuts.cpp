#include "harness/shrink/graph_cuts.h"

#include <algorithm>

namespace nnconform {
namespace {

Blueprint keeping(const Blueprint& blueprint, const std::vector<bool>& kept) {
  const auto renumber = [&](std::optional<Link>& link) {
    if (link && !kept[link->step]) link.reset();
    if (link)
      link->step = static_cast<int>(std::count(kept.begin(), kept.begin() + link->step, true));
  };
  Blueprint rest{.variation = blueprint.variation};
  for (size_t number = 0; number < kept.size(); ++number) {
    if (!kept[number]) continue;
    for (Setting& setting : rest.steps.emplace_back(blueprint.steps[number]).settings) {
      renumber(setting.from);
      renumber(setting.shaped_like);
    }
  }
  for (std::optional<Link> link : blueprint.exposed) {
    renumber(link);
    if (link) rest.exposed.push_back(*link);
  }
  return rest;
}

}  // namespace

Blueprint step_alone(const Blueprint& blueprint, int step) {
  std::vector<bool> kept(blueprint.steps.size());
  kept[step] = true;
  return keeping(blueprint, kept);
}

Blueprint what_leads_to(const Blueprint& blueprint, int step) {
  std::vector<bool> kept(blueprint.steps.size());
  kept[step] = true;
  for (int number = step; number >= 0; --number) {
    for (const Setting& setting : blueprint.steps[number].settings) {
      if (kept[number] && setting.from) kept[setting.from->step] = true;
    }
  }
  return keeping(blueprint, kept);
}

Blueprint without_step(const Blueprint& blueprint, int step) {
  std::vector<bool> kept(blueprint.steps.size(), true);
  kept[step] = false;
  return keeping(blueprint, kept);
}

std::optional<Blueprint> bypassing(const Built& built, int step) {
  const std::vector<Setting>& own = built.blueprint.steps[step].settings;
  if (own.empty() || !own.front().from || own.front().from->step == step) return std::nullopt;
  const std::vector<Link> results = results_of(built, step);
  Blueprint rest = built.blueprint;
  for (Step& later : rest.steps) {
    for (Setting& setting : later.settings) {
      if (setting.from && std::ranges::count(results, *setting.from) > 0)
        setting.from = own.front().from;
    }
  }
  return without_step(rest, step);
}

}  // namespace nnconform
