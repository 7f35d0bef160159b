#include "harness/shrink/condition.h"

#include <cmath>

#include <fmt/format.h>

#include "suite/fuzz/random_recipe.h"

namespace nnconform {
namespace {

constexpr size_t kSamples = 400;
constexpr size_t kMostAtoms = 4;
// Chi-squared at p = 0.0005, as the best of a hundred atoms looks good by chance alone.
constexpr double kSignificant = 12;
// What an atom must add to the correlation to be worth its words.
constexpr double kLeastImprovement = 0.02;

struct Sample {
  std::vector<Traits> failed;
  std::vector<Traits> passed;
  std::vector<Traits> failed_otherwise;  // With another status, so that they are not fitted.

  size_t size() const { return failed.size() + passed.size() + failed_otherwise.size(); }
};

Blueprint random_blueprint(const Built& small, Random& random) {
  const Recipe& centre = small.blueprint.steps.front().recipe;
  const bool near = one_in(2, random);
  Recipe recipe = near ? neighbour_of(centre, small.steps.front().choices, random)
                       : random_recipe(*centre.sampling, centre.version, random);
  if (!near && one_in(2, random)) pin_awkward_extent(recipe, random);
  return {{{recipe}}, one_in(2, random) ? small.blueprint.variation : std::string_view()};
}

Sample take_sample(const Failing& small, Prober& prober) {
  Sample sample;
  Random random(0);
  for (size_t tried = 0; sample.size() < kSamples && tried < 10 * kSamples; ++tried) {
    if (prober.task_is_over()) break;
    const auto built = build(random_blueprint(small.built, random));
    const Status status = built ? prober.run(built->test).status : Status::Unsupported;
    if (status == Status::Unsupported) continue;
    auto& list = status == small.verdict.status ? sample.failed
                 : status == Status::Pass       ? sample.passed
                                                : sample.failed_otherwise;
    list.push_back(std::move(traits_of(*built).front()));
  }
  return sample;
}

size_t count_meeting(const Condition& condition, const std::vector<Traits>& all) {
  return std::count_if(all.begin(), all.end(), [&](const Traits& t) { return condition.holds(t); });
}

// The sampled cases that meet a condition.
struct Cover {
  double failed;
  double passed;

  Cover(const Condition& condition, const Sample& sample)
      : failed(static_cast<double>(count_meeting(condition, sample.failed))),
        passed(static_cast<double>(count_meeting(condition, sample.passed))) {}

  double size() const { return failed + passed; }
};

// Between failing and being in `part`, among the cases of `whole`.
double correlation(const Cover& part, const Cover& whole) {
  const double spread = part.size() * (whole.size() - part.size()) * whole.failed * whole.passed;
  if (spread == 0) return 0;
  return (part.failed * whole.passed - part.passed * whole.failed) / std::sqrt(spread);
}

double foil_gain(const Cover& after, const Cover& before) {
  if (after.failed == 0) return 0;
  return after.failed * std::log2(after.failed / after.size() * before.size() / before.failed);
}

// FOIL alone goes on until no passing case is left, and would split a fault that the data
// sometimes hides into many groups. So an atom must also fit the whole sample better.
const Atom* best_atom(const Condition& so_far, const std::vector<Atom>& atoms,
                      const Sample& sample) {
  const Cover all({}, sample);
  const Cover before(so_far, sample);
  const Atom* best = nullptr;
  double most = 0;
  for (const Atom& atom : atoms) {
    Condition longer = so_far;
    longer.atoms.push_back(atom);
    const Cover after(longer, sample);
    if (std::pow(correlation(after, before), 2) * before.size() < kSignificant ||
        correlation(after, all) < correlation(before, all) + kLeastImprovement) {
      continue;
    }
    if (const double gain = foil_gain(after, before); gain > most) {
      most = gain;
      best = &atom;
    }
  }
  return best;
}

// An early atom may only have stood in for later ones.
void prune(Condition& condition, const Sample& sample) {
  const Cover all({}, sample);
  for (int64_t i = std::ssize(condition.atoms) - 2; i >= 0; --i) {
    Condition shorter = condition;
    shorter.atoms.erase(shorter.atoms.begin() + i);
    if (correlation({shorter, sample}, all) + kLeastImprovement >
        correlation({condition, sample}, all)) {
      condition = std::move(shorter);
    }
  }
}

std::string in_words(const Condition& condition, const Sample& sample) {
  const size_t all_failed = sample.size() - sample.passed.size();
  if (condition.atoms.empty()) {
    return fmt::format("fails with no clear condition ({} of {} sampled cases fail)", all_failed,
                       sample.size());
  }
  const size_t failed =
      count_meeting(condition, sample.failed) + count_meeting(condition, sample.failed_otherwise);
  const size_t such = failed + count_meeting(condition, sample.passed);
  std::vector<std::string_view> texts;
  texts.reserve(condition.atoms.size());
  for (const Atom& atom : condition.atoms) texts.push_back(atom.text);
  return fmt::format("fails {}with {} ({} of {} such cases fail, {} of {} others)",
                     failed == all_failed ? "only " : "", fmt::join(texts, " and "), failed, such,
                     all_failed - failed, sample.size() - such);
}

}  // namespace

bool Condition::holds(const Traits& traits) const {
  return std::all_of(atoms.begin(), atoms.end(), [&](const Atom& a) { return a.holds(traits); });
}

Condition find_condition(const Failing& small, Prober& prober) {
  const Sample sample = take_sample(small, prober);
  const std::vector<Atom> atoms = atoms_of(traits_of(small.built).front(), sample.failed);
  Condition condition;
  while (condition.atoms.size() < kMostAtoms) {
    const Atom* best = best_atom(condition, atoms, sample);
    if (best == nullptr) break;
    condition.atoms.push_back(*best);
  }
  prune(condition, sample);
  condition.text = in_words(condition, sample);
  return condition;
}

}  // namespace nnconform
