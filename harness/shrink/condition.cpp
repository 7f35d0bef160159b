#include "harness/shrink/condition.h"

#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "harness/causes/rules.h"
#include "harness/causes/symptom.h"
#include "suite/fuzz/random_recipe.h"

namespace nnconform {
namespace {

constexpr size_t kSamples = 400;

struct Sample {
  std::vector<Traits> failed;
  std::vector<Traits> passed;
  std::vector<Traits> failed_otherwise;  // Of another fault, so they are not fitted.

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
    const Verdict verdict = built ? prober.run(built->test) : Verdict{Status::Unsupported};
    if (verdict.status == Status::Unsupported) continue;
    auto& list = causes::fail_alike(verdict, small.verdict) ? sample.failed
                 : verdict.status == Status::Pass           ? sample.passed
                                                            : sample.failed_otherwise;
    list.push_back(std::move(traits_of(*built).front()));
  }
  return sample;
}

size_t count_meeting(const Selector& condition, const std::vector<Traits>& all) {
  return std::count_if(all.begin(), all.end(), [&](const Traits& t) { return t.meets(condition); });
}

// Of the part of the sampled failures that the subject falls in.
Selector condition_for(const Traits& subject, const Sample& sample) {
  causes::Columns columns;
  std::deque<causes::Row> rows;
  const auto add = [&](causes::Rows& list, const Traits& traits) {
    list.push_back(&rows.emplace_back(columns.row_of(traits.result.name, traits.result.facts)));
  };
  causes::Rows failed;
  causes::Rows passed;
  add(failed, subject);
  for (const Traits& traits : sample.failed) add(failed, traits);
  for (const Traits& traits : sample.passed) add(passed, traits);
  const std::vector<causes::Part> parts = causes::split(columns, failed, passed);
  const auto own = std::ranges::find_if(
      parts, [](const causes::Part& part) { return part.members.front() == 0; });
  const std::string& op = subject.result.op;
  return causes::selector_of(columns, own->rule, {op}).value_or(Selector{{op_term({op})}});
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
  Selector condition = condition_for(traits_of(small.built).front(), sample);
  std::string text = in_words(condition, sample);
  return {std::move(condition), std::move(text)};
}

}  // namespace nnconform
