#include "suite/fuzz/fuzzer.h"

#include <algorithm>

#include <fmt/core.h>

#include "kernels/watch.h"
#include "suite/cases/graph_plan.h"
#include "suite/fuzz/random_recipe.h"
#include "suite/fuzz/random_step.h"

namespace nnconform {
namespace {

using Samplings = std::vector<const Sampling*>;

constexpr int kOpsToTry = 32;
constexpr int kTriesUnderFilters = 4096;
constexpr int kRecipesToTry = 24;
constexpr int kLongestGraph = 30;

// The op is kept for several tries, or those with demanding rules would seldom be drawn.
bool add_first_step(Built& built, const Sampling& sampling, const Selection& selection,
                    Random& random) {
  const SuiteOptions& suite = selection.suite;
  const std::vector<int> versions = versions_to_test(*sampling.table, suite);
  const int version = versions.size() > 1 ? pick_from(versions, random) : versions.front();
  const bool awkward = one_in(3, random);
  for (int attempt = 0; attempt < kRecipesToTry; ++attempt) {
    Recipe recipe = random_recipe(sampling, version, random);
    const OpTable& table = recipe.table();
    if (!may_pass_filters(selection, {table, "", &table.rows[recipe.row], recipe.relaxed}))
      continue;
    recipe.float32_as = suite.precision;
    if (awkward && attempt < kRecipesToTry / 2) pin_awkward_extent(recipe, random);
    if (add_step(built, {recipe})) return true;
  }
  return false;
}

// Mostly short, since a fault in a short graph is quick to find and to shrink.
int64_t random_length(Random& random) {
  if (!one_in(4, random)) return 1;
  return one_in(4, random) ? random.between(5, kLongestGraph) : random.between(2, 4);
}

// A pattern as the spec would draw it, which leads to rewrites that chance seldom meets.
std::optional<Built> random_pattern(const std::vector<PlannedGraph>& patterns, Random& random) {
  PlannedGraph plan = pick_from(patterns, random);
  plan.seed = random.next();
  if (plan.twist == Twist::None && one_in(2, random)) plan.twist = Twist::Drawn;
  return realize(plan);
}

// In a long graph the errors may grow too large to tell a wrong answer by.
bool finish_or_shorten(Built& built) {
  while (!finish(built)) {
    if (built.steps.size() == 1) return false;
    truncate(built, built.steps.size() * 2 / 3);
  }
  return true;
}

std::optional<Built> random_case(const Samplings& samplings,
                                 const std::vector<PlannedGraph>& patterns,
                                 const Selection& selection, Random& random) {
  Built built;
  const Sampling& first = *pick_from(samplings, random);
  if (!add_first_step(built, first, selection, random)) return std::nullopt;
  const int64_t length = random_length(random);
  if (length > 1 && !patterns.empty() && one_in(2, random)) {
    if (auto start = random_pattern(patterns, random)) built = std::move(*start);
  }
  built.blueprint.variation = {};
  while (std::ssize(built.steps) < length && add_random_step(built, samplings, random)) {
  }
  if (!finish_or_shorten(built)) return std::nullopt;
  if (!one_in(5, random)) return built;
  Built varied = built;
  varied.blueprint.variation = pick_from(kStructuralVariations, random);
  return finish(varied) ? varied : built;
}

}  // namespace

Fuzzer::Fuzzer(const Selection& selection) : selection_(selection) {
  const std::vector<const OpTable*> ops = selected_ops(selection);
  for (const OpTable* table : ops) {
    if (!sampling_of(*table).draws.empty()) samplings_.push_back(&sampling_of(*table));
    const auto is_selected = [&](const OpTable* op) { return std::ranges::count(ops, op) > 0; };
    for (PlannedGraph& plan : plan_graphs(*table, selection.suite)) {
      const bool reads_again = plan.twist == Twist::ReadAfter || plan.twist == Twist::ReadBefore;
      if (!reads_again && std::ranges::all_of(plan.ops, is_selected))
        patterns_.push_back(std::move(plan));
    }
  }
  if (samplings_.empty()) {
    throw std::runtime_error(
        "no selected operation can be drawn; `nnconform run` has its examples");
  }
}

Built Fuzzer::draw(uint64_t number) const {
  const uint64_t seed = selection_.suite.seed;
  const std::string name = fmt::format("{}{}/{}", kFuzzPrefix, seed, number);
  const CaseInHand in_hand(name);
  Random random(seed, name);
  const bool is_filtered = !selection_.filters.empty();
  for (int attempt = 0; attempt < (is_filtered ? kTriesUnderFilters : kOpsToTry); ++attempt) {
    auto built = random_case(samplings_, patterns_, selection_, random);
    if (!built) continue;
    const std::string_view variation = built->blueprint.variation;
    built->test.name = variation.empty() ? name : fmt::format("{}/{}", name, variation);
    if (!passes_filters(selection_, built->test)) continue;
    built->test.name = name;
    return std::move(*built);
  }
  if (is_filtered) {
    throw std::runtime_error(fmt::format(
        "none of {} random cases is claimed; claim operations and types, and not only names",
        kTriesUnderFilters));
  }
  throw FormatError(name + ": no recipe gives a valid case; the spec needs a `sample`");
}

std::string_view Fuzzer::variation_of(std::string_view name) {
  const size_t number = name.find('/', kFuzzPrefix.size()) + 1;
  return name.substr(std::min(name.find('/', number), name.size()));
}

uint64_t Fuzzer::number_of(const std::string& name) {
  return std::stoull(name.substr(name.rfind('/') + 1));
}

std::optional<Batch> FuzzedCases::next() {
  const auto now = std::chrono::steady_clock::now();
  if (taken_ == 0) start_ = now;
  const double seconds = std::chrono::duration<double>(now - start_).count();
  if (taken_ == limits_.count || (limits_.seconds && seconds > *limits_.seconds)) {
    return std::nullopt;
  }
  return Batch{"nnconform", "", [this, number = limits_.first + taken_++] {
                 std::vector<Case> cases;
                 cases.push_back(fuzzer_.draw(number).test);
                 return cases;
               }};
}

}  // namespace nnconform
