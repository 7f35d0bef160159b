#include "harness/shrink/condition.h"

#include <cmath>

#include <fmt/format.h>

#include "harness/shrink/candidate_terms.h"
#include "suite/fuzz/random_recipe.h"

namespace nnconform {
namespace {

constexpr size_t kSamples = 400;
constexpr size_t kMostTerms = 4;
// Chi-squared at p = 0.0005, as the best of a hundred terms looks good by chance alone.
constexpr double kSignificant = 12;
// What a term must add to the correlation to be worth its words.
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

size_t count_meeting(const Selector& condition, const std::vector<Traits>& all) {
  return std::count_if(all.begin(), all.end(), [&](const Traits& t) { return t.meets(condition); });
}

// The sampled cases that meet a condition.
struct Cover {
  double failed;
  double passed;

  Cover(const Selector& condition, const Sample& sample)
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
// sometimes hides into many groups. So a term must also fit the whole sample better.
const Term* best_term(const Selector& so_far, const std::vector<Term>& terms,
                      const Sample& sample) {
  const Cover all({}, sample);
  const Cover before(so_far, sample);
  const Term* best = nullptr;
  double most = 0;
  for (const Term& term : terms) {
    Selector longer = so_far;
    longer.terms.push_back(term);
    const Cover after(longer, sample);
    if (std::pow(correlation(after, before), 2) * before.size() < kSignificant ||
        correlation(after, all) < correlation(before, all) + kLeastImprovement) {
      continue;
    }
    if (const double gain = foil_gain(after, before); gain > most) {
      most = gain;
      best = &term;
    }
  }
  return best;
}

// An early term may only have stood in for later ones.
void prune(Selector& condition, const Sample& sample) {
  const Cover all({}, sample);
  for (int64_t i = std::ssize(condition.terms) - 2; i >= 0; --i) {
    Selector shorter = condition;
    shorter.terms.erase(shorter.terms.begin() + i);
    if (correlation({shorter, sample}, all) + kLeastImprovement >
        correlation({condition, sample}, all)) {
      condition = std::move(shorter);
    }
  }
}

// Its first term names the operation.
std::string in_words(const Selector& condition, const Sample& sample) {
  const size_t all_failed = sample.size() - sample.passed.size();
  if (condition.terms.size() == 1) {
    return fmt::format("fails with no clear condition ({} of {} sampled cases fail)", all_failed,
                       sample.size());
  }
  const size_t failed =
      count_meeting(condition, sample.failed) + count_meeting(condition, sample.failed_otherwise);
  const size_t such = failed + count_meeting(condition, sample.passed);
  return fmt::format("fails {}with {} ({} of {} such cases fail, {} of {} others)",
                     failed == all_failed ? "only " : "", condition.text(), failed, such,
                     all_failed - failed, sample.size() - such);
}

}  // namespace

Condition find_condition(const Failing& small, Prober& prober) {
  const Sample sample = take_sample(small, prober);
  const Traits subject = traits_of(small.built).front();
  const std::vector<Term> terms = candidate_terms(subject, sample.failed);
  Selector condition;
  while (condition.terms.size() < kMostTerms) {
    const Term* best = best_term(condition, terms, sample);
    if (best == nullptr) break;
    condition.terms.push_back(*best);
  }
  prune(condition, sample);
  condition.terms.insert(condition.terms.begin(), op_term({subject.result.op}));
  std::string text = in_words(condition, sample);
  return {std::move(condition), std::move(text)};
}

}  // namespace nnconform
