#include "harness/shrink/shrinker.h"

#include <set>
#include <tuple>
#include <utility>

#include "harness/causes/symptom.h"
#include "harness/shrink/graph_cuts.h"
#include "suite/fuzz/random_recipe.h"

namespace nnconform {
namespace {

using Kind = Choice::Kind;

constexpr int kSeedsWhenStuck = 4;

// The smaller is the simpler. Every change that is kept lowers it, so shrinking ends.
auto complexity(const Built& built) {
  int64_t choices = 0;
  int64_t types_and_forms = 0;
  int64_t styles = 0;
  size_t settings = built.blueprint.exposed.size();
  for (size_t step = 0; step < built.steps.size(); ++step) {
    const Recipe& recipe = built.blueprint.steps[step].recipe;
    for (const auto& [key, choice] : built.steps[step].choices) {
      if (choice.kind != Kind::Fraction) choices += choice.value - choice.lowest;
    }
    settings += built.blueprint.steps[step].settings.size();
    types_and_forms += recipe.row + recipe.form + (recipe.relaxed ? 1 : 0);
    styles += recipe.style == Style::Integers ? 0 : recipe.style == Style::Mixed ? 1 : 2;
  }
  return std::tuple(built.steps.size(), !built.blueprint.variation.empty(), settings,
                    input_elements(built.test), types_and_forms, choices, styles);
}

// In ascending order. Halving alone would step over a fault in the tail of a vector loop.
std::set<int64_t> values_below(const Choice& choice) {
  std::set<int64_t> values(choice.options.begin(), choice.options.end());
  if (choice.kind != Kind::Option) {
    values = {8, 9, 16, 17, 32, 33, 64, 65};
    for (int64_t above = 0; above < 5; ++above) values.insert(choice.lowest + above);
    for (int64_t gap = choice.value - choice.lowest; gap > 0; gap /= 2) {
      values.insert(choice.value - gap);
    }
  }
  std::erase_if(values, [&](int64_t v) { return v < choice.lowest || v >= choice.value; });
  return values;
}

void reseed(Blueprint& blueprint) {
  for (Step& step : blueprint.steps) step.recipe.seed = Random(step.recipe.seed).next();
}

class Shrinker {
 public:
  Shrinker(Failing failing, Prober& prober) : best_(std::move(failing)), prober_(prober) {
    pin_everything();
  }

  Failing run() && {
    descend();
    // A small case has few values, and those of one seed may happen to hide the fault.
    seeds_ = kSeedsWhenStuck;
    do {
      descend();
    } while (lower_a_pair());
    for (const Style style : {Style::Integers, Style::Mixed}) {
      for (size_t step = 0; step < length(); ++step) {
        try_recipe(step, [&](Recipe& recipe) { recipe.style = style; });
      }
    }
    return std::move(best_);
  }

 private:
  struct Place {
    size_t step;
    std::string key;
  };

  const Blueprint& blueprint() const { return best_.built.blueprint; }
  size_t length() const { return blueprint().steps.size(); }

  void descend() {
    while (!prober_.task_is_over()) {
      const auto before = complexity(best_.built);
      simplify_structure();
      for (const Place& place : lowerable()) lower(place);
      for (size_t step = 0; step < length(); ++step) simplify_signature(step);
      if (complexity(best_.built) == before) return;
    }
  }

  // With the pins of its traits, a step that loses its feed draws an input of the same shape.
  void pin_everything() {
    const std::vector<Traits> traits = traits_of(best_.built);
    for (size_t step = 0; step < length(); ++step) {
      auto& pins = best_.built.blueprint.steps[step].recipe.pins;
      for (const auto& [key, value] : traits[step].recipe.pins) pins[key] = value;
      for (const auto& [key, choice] : best_.built.steps[step].choices) pins[key] = choice.value;
    }
  }

  // Keeps a candidate that is simpler and fails in the same way.
  bool try_blueprint(Blueprint candidate, int seeds) {
    for (int seed = 0; seed < seeds && !prober_.task_is_over(); ++seed, reseed(candidate)) {
      auto built = build(candidate);
      if (!built || complexity(*built) >= complexity(best_.built)) continue;
      Verdict verdict = prober_.run(built->test);
      if (!causes::fail_alike(verdict, best_.verdict)) continue;
      best_ = {std::move(*built), std::move(verdict)};
      pin_everything();
      return true;
    }
    return false;
  }

  template <class Change>
  bool try_recipe(size_t step, Change change) {
    Blueprint candidate = blueprint();
    change(candidate.steps[step].recipe);
    return try_blueprint(std::move(candidate), seeds_);
  }

  void simplify_structure() {
    if (!blueprint().variation.empty()) {
      Blueprint plain = blueprint();
      plain.variation = {};
      try_blueprint(std::move(plain), seeds_);
    }
    for (const auto cut : {step_alone, what_leads_to}) {
      for (int step = 0; length() > 1 && std::cmp_less(step, length()); ++step) {
        Blueprint part = cut(blueprint(), step);
        if (part.steps.size() < length()) try_blueprint(std::move(part), kSeedsWhenStuck);
      }
    }
    for (int step = static_cast<int>(length()) - 1; length() > 1 && step >= 0; --step) {
      const auto bypassed = bypassing(best_.built, step);
      if (bypassed && try_blueprint(*bypassed, seeds_)) continue;
      try_blueprint(without_step(blueprint(), step), kSeedsWhenStuck);
    }
    loosen();
  }

  // A shape that a pattern gives cannot be lowered. The pins keep it once the spec draws it.
  void loosen() {
    for (auto number = std::ssize(blueprint().exposed); number-- > 0;) {
      Blueprint candidate = blueprint();
      candidate.exposed.erase(candidate.exposed.begin() + number);
      try_blueprint(std::move(candidate), seeds_);
    }
    for (size_t step = 0; step < length(); ++step) {
      for (auto number = std::ssize(blueprint().steps[step].settings); number-- > 0;) {
        Blueprint candidate = blueprint();
        std::vector<Setting>& settings = candidate.steps[step].settings;
        settings.erase(settings.begin() + number);
        try_blueprint(std::move(candidate), seeds_);
      }
    }
  }

  void simplify_signature(size_t step) {
    const auto now = [&]() -> const Recipe& { return blueprint().steps[step].recipe; };
    if (now().relaxed) {
      Blueprint strict = blueprint();
      for (Step& each : strict.steps) each.recipe.relaxed = false;
      try_blueprint(std::move(strict), seeds_);
    }
    for (int form = 0; form < now().form; ++form) {
      try_recipe(step, [&](Recipe& recipe) { recipe.form = form; });
    }
    for (int row = 0; row < now().row; ++row) {
      try_recipe(step, [&](Recipe& recipe) { recipe.row = row; });
    }
  }

  // Extents first, since they make every later try cheaper.
  std::vector<Place> lowerable() const {
    std::vector<Place> places;
    for (const Kind kind : {Kind::Extent, Kind::Option, Kind::Range}) {
      for (size_t step = 0; step < length(); ++step) {
        for (const auto& [key, choice] : best_.built.steps[step].choices) {
          if (choice.kind == kind && choice.value > choice.lowest) places.push_back({step, key});
        }
      }
    }
    return places;
  }

  // None if an earlier change did away with the choice.
  std::set<int64_t> values_for(const Place& place) const {
    const Choices& choices = best_.built.steps[place.step].choices;
    const auto found = choices.find(place.key);
    return found == choices.end() ? std::set<int64_t>() : values_below(found->second);
  }

  void lower(const Place& place) {
    for (const int64_t value : values_for(place)) {
      if (try_recipe(place.step, [&](Recipe& recipe) { recipe.pins[place.key] = value; })) return;
    }
  }

  // A rule or the fault may tie two choices, such as an image's height and its filter's.
  bool lower_a_pair() {
    const std::vector<Place> places = lowerable();
    for (size_t i = 0; i < places.size(); ++i) {
      for (size_t j = i + 1; j < places.size() && !prober_.task_is_over(); ++j) {
        if (lower_both(places[i], places[j])) return true;
      }
    }
    return false;
  }

  bool lower_both(const Place& a, const Place& b) {
    const std::set<int64_t> for_a = values_for(a);
    const std::set<int64_t> for_b = values_for(b);
    const std::set<std::pair<int64_t, int64_t>> ends = {{*for_a.begin(), *for_b.begin()},
                                                        {*for_a.rbegin(), *for_b.rbegin()}};
    return std::any_of(ends.begin(), ends.end(), [&](const auto& values) {
      Blueprint candidate = blueprint();
      candidate.steps[a.step].recipe.pins[a.key] = values.first;
      candidate.steps[b.step].recipe.pins[b.key] = values.second;
      return try_blueprint(std::move(candidate), seeds_);
    });
  }

  Failing best_;
  Prober& prober_;
  int seeds_ = 1;
};

}  // namespace

std::optional<Failing> imitate(const Traits& traits, const Verdict& failure, Prober& prober) {
  constexpr int kAttempts = 24;
  Random random(0);
  for (int attempt = 0; attempt < kAttempts && !prober.task_is_over(); ++attempt) {
    Recipe recipe = traits.recipe;
    recipe.seed = random.next();
    recipe.style = random_recipe(*recipe.sampling, recipe.version, random).style;
    auto built = build({{{recipe}}, traits.variation});
    if (!built) continue;
    Verdict verdict = prober.run(built->test);
    if (causes::fail_alike(verdict, failure)) return Failing{std::move(*built), std::move(verdict)};
  }
  return std::nullopt;
}

Failing shrink(Failing failing, Prober& prober) {
  return Shrinker(std::move(failing), prober).run();
}

}  // namespace nnconform
