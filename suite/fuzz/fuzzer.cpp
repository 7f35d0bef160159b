#include "suite/fuzz/fuzzer.h"

#include <fmt/core.h>

#include "suite/fuzz/random_recipe.h"

namespace nnconform {
namespace {

using Samplings = std::vector<const Sampling*>;

constexpr int kOpsToTry = 32;
constexpr int kRecipesToTry = 24;
constexpr int kConsumersToTry = 64;
constexpr int kLongestGraph = 4;

// The op is kept for several tries, or those with demanding rules would seldom be drawn.
bool add_first_step(Built& built, const Sampling& sampling, const SuiteOptions& suite,
                    Random& random) {
  const std::vector<int> versions = versions_to_test(*sampling.table, suite);
  const int version = versions.size() > 1 ? pick_from(versions, random) : versions.front();
  const bool awkward = one_in(3, random);
  for (int attempt = 0; attempt < kRecipesToTry; ++attempt) {
    Recipe recipe = random_recipe(sampling, version, random);
    recipe.float32_as = suite.precision;
    if (awkward && attempt < kRecipesToTry / 2) pin_awkward_extent(recipe, random);
    if (add_step(built, {recipe})) return true;
  }
  return false;
}

// Mostly a result of the last step. An earlier one may then get a second consumer.
Link random_link(const Built& built, Random& random) {
  const int64_t last = std::ssize(built.steps) - 1;
  const int64_t step = one_in(3, random) ? random.between(0, last) : last;
  const int64_t output = random.between(0, std::ssize(built.steps[step].test.graph().outputs) - 1);
  return {static_cast<int>(step), static_cast<int>(output)};
}

std::vector<int> rows_taking(const Recipe& recipe, OperandType first_input) {
  const OpTable& table = recipe.table();
  const int column = table.slots[table.forms[recipe.form].inputs.front()].column;
  std::vector<int> rows;
  for (int row = 0; row < std::ssize(table.rows); ++row) {
    if (table.rows[row].columns[column].type == first_input) rows.push_back(row);
  }
  return rows;
}

bool add_consumer(Built& built, const Samplings& samplings, Random& random) {
  for (int attempt = 0; attempt < kConsumersToTry; ++attempt) {
    const Link link = random_link(built, random);
    const Graph& producer = built.steps[link.step].test.graph();
    const Sampling& sampling = *pick_from(samplings, random);
    // A model states one version for all operations of a domain.
    const Recipe& first = built.blueprint.steps.front().recipe;
    if (sampling.table->domain != first.table().domain ||
        !sampling.table->version_at(first.version))
      continue;
    Recipe recipe = random_recipe(sampling, first.version, random);
    if (recipe.table().forms[recipe.form].inputs.empty()) continue;
    const auto rows = rows_taking(recipe, producer.operands[producer.outputs[link.output]].type);
    if (rows.empty()) continue;
    recipe.row = pick_from(rows, random);
    recipe.relaxed = first.relaxed;
    recipe.float32_as = first.float32_as;
    if (add_step(built, {recipe, link})) return true;
  }
  return false;
}

std::optional<Built> random_case(const Samplings& samplings, const SuiteOptions& suite,
                                 Random& random) {
  Built built;
  const Sampling& first = *pick_from(samplings, random);
  if (!add_first_step(built, first, suite, random)) return std::nullopt;
  const int64_t length = one_in(4, random) ? random.between(2, kLongestGraph) : 1;
  while (std::ssize(built.steps) < length && add_consumer(built, samplings, random)) {
  }
  if (one_in(5, random)) {
    built.blueprint.variation = pick_from(kStructuralVariations, random);
    if (finish(built)) return built;
    built.blueprint.variation = {};
  }
  if (!finish(built)) return std::nullopt;
  return built;
}

}  // namespace

Fuzzer::Fuzzer(const SuiteOptions& suite, const std::vector<const OpTable*>& ops) : suite_(suite) {
  for (const OpTable* table : ops) {
    if (!sampling_of(*table).draws.empty()) samplings_.push_back(&sampling_of(*table));
  }
  if (samplings_.empty()) {
    throw std::runtime_error(
        "no selected operation can be drawn; `nnconform run` has its examples");
  }
}

Built Fuzzer::draw(uint64_t number) const {
  const std::string name = fmt::format("fuzz/{}/{}", suite_.seed, number);
  Random random(suite_.seed, name);
  for (int attempt = 0; attempt < kOpsToTry; ++attempt) {
    if (auto built = random_case(samplings_, suite_, random)) {
      built->test.name = name;
      return std::move(*built);
    }
  }
  throw FormatError(name + ": no recipe gives a valid case; the spec needs a `sample`");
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
