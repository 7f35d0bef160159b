#include "suite/sample/chooser.h"

#include <algorithm>
#include <numeric>

#include "suite/common/random.h"
#include "suite/sample/recipe.h"

namespace nnconform {
namespace {

using expr::Int;
using expr::Real;
using Kind = Choice::Kind;

constexpr int64_t kFractionSteps = 1024;
// Later rounds of a call are the elements of a large tensor, which nothing pins.
constexpr int kMostRecordedRounds = 4096;

int64_t at_random(const Choice& choice, Random random) {
  if (choice.kind != Kind::Option) return random.between(choice.lowest, choice.highest);
  return choice.options[random.between(0, std::ssize(choice.options) - 1)];
}

int64_t as_pinned(const Choice& choice, int64_t pin) {
  if (choice.kind == Kind::Option) {
    return std::count(choice.options.begin(), choice.options.end(), pin) > 0 ? pin : choice.value;
  }
  if (choice.kind != Kind::Extent) return std::clamp(pin, choice.lowest, choice.highest);
  return pin == 0 && choice.lowest == 1 ? 0 : std::max(pin, choice.lowest);
}

Choice option_among(std::vector<int64_t> options) {
  const auto [lowest, highest] = std::minmax_element(options.begin(), options.end());
  return {Kind::Option, 0, *lowest, *highest, std::move(options)};
}

}  // namespace

void Chooser::begin(std::string_view draw) {
  draw_ = draw;
  member_ = 0;
  rounds_.clear();
}

int64_t Chooser::choose(int site, Choice choice) {
  std::string key(draw_);
  if (site > 0) key += "@" + std::to_string(site);
  const int round = rounds_[site]++;
  if (round > 0) key += "#" + std::to_string(round);
  choice.value = choice.kind == Kind::Extent && recipe_.other_extents > 0
                     ? std::max<int64_t>(choice.lowest, recipe_.other_extents)
                     : at_random(choice, Random(recipe_.seed, key));
  if (round >= kMostRecordedRounds) return choice.value;
  if (const auto pin = recipe_.pins.find(key); pin != recipe_.pins.end()) {
    const bool passes = recipe_.pins_pass_limits && pin->second > choice.highest;
    choice.value = passes ? pin->second : as_pinned(choice, pin->second);
  }
  return (choices_[key] = std::move(choice)).value;
}

Int Chooser::pick(int site, Int lowest, Int highest) {
  if (!is_true(highest - lowest >= Int(0))) return {};
  return Int(choose(site, {Kind::Range, 0, lowest.value, highest.value}));
}

Int Chooser::extent(int site, Int lowest, Int highest) {
  const Int stretched = lowest + (highest - lowest + Int(1)) * Int(recipe_.stretch) - Int(1);
  if (!is_true(stretched >= lowest)) return {};
  return Int(choose(site, {Kind::Extent, 0, lowest.value, stretched.value}));
}

expr::Bool Chooser::flip(int site) { return expr::Bool(choose(site, option_among({0, 1})) != 0); }

Int Chooser::pick_from(int site, const expr::List<Int>& options) {
  const expr::Numbers values = numbers(options);
  if (!values || values->empty()) return {};
  return Int(choose(site, option_among({values->begin(), values->end()})));
}

Real Chooser::pick_from(int site, const expr::List<Real>& options) {
  if (options.items.empty()) return {};
  std::vector<int64_t> positions(options.items.size());
  std::iota(positions.begin(), positions.end(), 0);
  return at(options, Int(choose(site, option_among(std::move(positions)))));
}

Real Chooser::uniform(int site, Real lowest, Real highest) {
  const Int step(choose(site, {Kind::Fraction, 0, 0, kFractionSteps}));
  return lowest + (highest - lowest) * (to_real(step) / to_real(Int(kFractionSteps)));
}

std::string describe_choice(const Sampling& sampling, std::string_view key, int64_t value) {
  std::string text = std::to_string(value);
  for (const ValueLabel& each : sampling.labels) {
    if (each.key == key && each.value == value) text = each.label;
  }
  return std::string(key) + "=" + text;
}

}  // namespace nnconform
