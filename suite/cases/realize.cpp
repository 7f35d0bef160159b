#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "kernels/watch.h"
#include "suite/bounds/looseness.h"
#include "suite/bounds/unbiased.h"
#include "suite/cases/computed_plan.h"
#include "suite/cases/sized_plan.h"
#include "suite/common/random.h"

namespace nnconform {
namespace {

using Goal = PlannedCase::Goal;

constexpr int kDrawAttempts = 48;
constexpr int kTriesAtTelling = 4;

// Data for which the bound is smaller beside the answer than it is for the planned style.
struct Remedy {
  bool integers;  // For an exact probe, or for values that repeat.
  bool one_sided;
  int most_nonzero;
};

// Those that give up the least come first. None changes a shape.
constexpr auto kRemedies = std::to_array<Remedy>({{true, false, 0},
                                                  {false, true, 0},
                                                  {true, true, 0},
                                                  {true, false, 1024},
                                                  {true, true, 1024},
                                                  {false, true, 64},
                                                  {false, false, 32},
                                                  {false, false, 8}});
constexpr int kTriesOfEachRemedy = 4;
constexpr int kRoundsOfRemedies = 12;

bool keeps_pins(const Recipe& recipe, const Choices& choices) {
  return std::all_of(recipe.pins.begin(), recipe.pins.end(), [&](const auto& pin) {
    const auto found = choices.find(pin.first);
    return found != choices.end() &&
           (found->second.value == pin.second || pin.second == kLowest || pin.second == kHighest);
  });
}

// An activation that clips nothing, or an output of one value, would hide what the case is for.
bool is_telling(const Computed& computed) {
  return is_varied(computed.test, computed.test.graph().outputs.back()) &&
         !computed.idle_activation;
}

// How well a draw serves its plan. The members are in order of importance.
struct Merit {
  size_t outputs_checked = 0;   // For bias. These three are for Goal::ManyElements,
  size_t elements_checked = 0;  // and the last two for Goal::Specials as well.
  bool fully_checked = true;
  double looseness = 0;
  bool telling = false;

  bool meets_plan() const { return fully_checked && looseness == 0; }
  auto rank() const {
    return std::tuple(outputs_checked, fully_checked, elements_checked, -looseness, telling);
  }
};

// Where too few elements would show truncation, checks the output for an offset at least.
void check_for_bias(Computed& computed, bool may_truncate, Merit& merit) {
  for (const auto& [index, found] : computed.unbiased) {
    std::vector<int64_t>& checked = computed.test.bindings.at(index).unbiased;
    const bool shows_truncation = !checked.empty();
    if (!shows_truncation && found.steady.size() >= kFewestForOffset) checked = found.steady;
    if (!checked.empty()) ++merit.outputs_checked;
    merit.elements_checked += std::min(checked.size(), kFewestForTruncation);
    merit.fully_checked = merit.fully_checked && checked.size() >= kFewestForTruncation &&
                          (shows_truncation || may_truncate || found.all_whole);
  }
}

// Counts the inputs that are special, as long as they leave some result an ordinary number.
void count_specials(const Case& test, Merit& merit) {
  constexpr size_t kEnough = 16;
  const auto is_ordinary = [](double value) { return std::isfinite(value) && value != 0; };
  size_t specials = 0;
  bool has_ordinary_result = false;
  for (const auto& [index, binding] : test.bindings) {
    const Operand& operand = test.graph().operands[index];
    const std::vector<double> values = unpack(operand.type, binding.tensor.data);
    const size_t ordinary = std::ranges::count_if(values, is_ordinary);
    if (operand.lifetime == Lifetime::Output) {
      has_ordinary_result = has_ordinary_result || ordinary > 0;
    } else if (is_float(operand.type)) {
      specials += values.size() - ordinary;
    }
  }
  merit.elements_checked = has_ordinary_result ? std::min(specials, kEnough) : 0;
  merit.fully_checked = merit.elements_checked == kEnough;
}

// Gives the recipe a seed and a form under which all of its pins count, if there are any. Small
// draws find them, since the size of an extent seldom decides which choices are made.
bool find_seed(Recipe& recipe) {
  constexpr int64_t kSmall = 8;
  Recipe small = recipe;
  for (auto& [key, pin] : small.pins) pin = std::min(pin, kSmall);
  Random random(recipe.seed);
  for (int round = 0; round < kDrawAttempts; ++round) {
    const auto drawn = draw_inputs(small);
    if (drawn && keeps_pins(small, drawn->choices)) {
      recipe.seed = small.seed;
      recipe.form = small.form;
      return true;
    }
    small.seed = random.next();
    if (round >= kDrawAttempts / 4)
      small.form = static_cast<int>(random.between(0, std::ssize(small.table().forms) - 1));
  }
  return false;
}

// The first candidate that can be computed gets a few remedies. Only a tight case is kept.
std::optional<Case> realize_large(PlannedCase& plan) {
  constexpr auto kData =
      std::to_array<Remedy>({{false, false, 0}, {false, true, 0}, {false, false, 32}});
  for (Recipe& attempt : plan.candidates) {
    if (!find_seed(attempt)) continue;
    bool computable = false;
    for (const Remedy& data : kData) {
      attempt.one_sided = data.one_sided;
      attempt.most_nonzero = data.most_nonzero;
      auto computed = compute_case(attempt);
      if (!computed && !computable) break;
      computable = true;
      if (!computed || looseness(computed->test) > 0) continue;
      plan.recipe = attempt;
      computed->test.name = plan.name;
      return std::move(computed->test);
    }
    if (computable) break;
  }
  return std::nullopt;
}

class Search {
 public:
  explicit Search(PlannedCase& plan) : plan_(plan), planned_(plan.recipe), random_(planned_.seed) {}

  std::optional<Case> run() && {
    try_as_planned();
    if (best_ && plan_.goal != Goal::ManyElements && plan_.goal != Goal::Specials) try_remedies();
    if (best_) best_->name = plan_.name;
    return std::move(best_);
  }

 private:
  // Large draws are slow, so a goal gets fewer, unless an offset would otherwise go unseen.
  int attempts() const {
    const bool too_few = may_be_offset_ && merit_.elements_checked < 4 * kFewestForOffset;
    if (too_few) return best_ ? kDrawAttempts : 4 * kDrawAttempts;
    const bool is_slow = plan_.goal == Goal::Saturates || plan_.goal == Goal::ManyElements;
    return is_slow ? kDrawAttempts / 3 : kDrawAttempts;
  }

  void try_as_planned() {
    for (int round = 0, found = 0; round < attempts(); ++round) {
      Recipe attempt = planned_;
      if (plan_.goal == Goal::ManyElements) attempt.stretch = 3 + round / 3 % 6;
      // One NaN spoils a whole sum, so they get fewer.
      if (plan_.goal == Goal::Specials) attempt.special_gap <<= round / 4 % 4;
      // A comparison for equality needs values that repeat.
      if (plan_.goal == Goal::Specials && !best_ && round >= kDrawAttempts / 2)
        attempt.style = Style::Integers;
      if (!consider(std::move(attempt))) continue;
      ++found;
      if (merit_.meets_plan() && merit_.telling) return;
      // No remedy gives more elements, and an answer of zeros is mostly a matter of luck.
      if (merit_.fully_checked && std::isfinite(merit_.looseness) && found >= kTriesAtTelling)
        return;
    }
  }

  void try_remedies() {
    if (planned_.style == Style::Special) return;
    const bool integers_help =
        (planned_.sampling->exact_when != nullptr || std::isinf(merit_.looseness)) &&
        (planned_.style == Style::Mixed || planned_.style == Style::Integers);
    for (int round = 0; round < kRoundsOfRemedies; ++round) {
      for (const Remedy& remedy : kRemedies) {
        if (remedy.integers && !integers_help) continue;
        Recipe attempt = planned_;
        if (remedy.integers) attempt.style = Style::Integers;
        attempt.one_sided = remedy.one_sided;
        attempt.most_nonzero = remedy.most_nonzero;
        for (int tries = 0; tries < kTriesOfEachRemedy; ++tries) {
          if (merit_.meets_plan()) return;
          consider(attempt);
        }
      }
      // The plan leaves no other answer, as with RELU of negative numbers.
      if (std::isinf(merit_.looseness)) return;
    }
  }

  // Draws with the next seed, and keeps the case if it is the best yet. False if there is none.
  bool consider(Recipe attempt) {
    attempt.seed = random_.next();
    if (plan_.any_form)
      attempt.form = static_cast<int>(random_.between(0, std::ssize(attempt.table().forms) - 1));
    // Drawing is much cheaper than computing, and some forms do not make the pinned choices.
    if (!attempt.pins.empty()) {
      const auto drawn = draw_inputs(attempt);
      if (!drawn || !keeps_pins(attempt, drawn->choices)) return false;
    }
    auto computed = compute_case(attempt);
    if (!computed || (plan_.goal == Goal::Saturates && !computed->saturates)) return false;
    Merit merit{.looseness = looseness(computed->test), .telling = is_telling(*computed)};
    if (plan_.goal == Goal::ManyElements) {
      may_be_offset_ = may_be_offset_ || !computed->unbiased.empty();
      check_for_bias(*computed, attempt.sampling->may_truncate, merit);
      if (merit.outputs_checked == 0) return false;
    }
    if (plan_.goal == Goal::HighRank && highest_input_rank(computed->test) < plan_.least_rank)
      return false;
    if (plan_.goal == Goal::Specials) {
      count_specials(computed->test, merit);
      if (merit.elements_checked == 0 || merit.looseness > 0) return false;
    }
    if (!best_ || merit.rank() > merit_.rank()) {
      best_ = std::move(computed->test);
      merit_ = merit;
      plan_.recipe = std::move(attempt);
    }
    return true;
  }

  PlannedCase& plan_;
  const Recipe planned_;
  Random random_;
  std::optional<Case> best_;
  Merit merit_;
  bool may_be_offset_ =
      false;  // A draw for Goal::ManyElements had an output that may be a step off.
};

}  // namespace

std::optional<Case> realize(PlannedCase& plan) {
  const CaseInHand in_hand(plan.name);
  return plan.goal == Goal::Large ? realize_large(plan) : Search(plan).run();
}

}  // namespace nnconform
