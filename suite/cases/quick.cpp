#include "suite/cases/quick.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <mutex>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "suite/cases/op_plan.h"
#include "suite/common/case_edit.h"
#include "suite/common/split.h"
#include "suite/common/unsettled.h"
#include "suite/variations/variations.h"
#include "validator/registry.h"

namespace nnconform {
namespace {

using Traits = std::vector<std::string>;
using Names = std::set<std::string>;

// Beyond this many type rows, each type of each operand stands for them.
constexpr size_t kMostRowsAsTraits = 16;
// Cases that any row will do for take turns in this many, since specs list the common ones first.
constexpr size_t kCommonRows = 5;
// Of the extents around the widths of vectors, this one leaves a tail after each width.
constexpr int kExtentWithEveryTail = 63;
constexpr int kWidestVector = 64;

struct Candidate {
  std::string name;
  Traits traits;
  size_t row = 0;
  std::function<bool()> exists;  // Asked only of one that would be chosen. Null if it is known to.
};

// Greedy set cover: each time, the candidate with the most traits that no chosen one has.
Names cover_traits(std::vector<Candidate> candidates) {
  Names chosen;
  std::map<size_t, int> uses;  // By row.
  const auto merit = [&](const Candidate& each) {
    return std::tuple(each.traits.size(), each.row < kCommonRows, -uses[each.row],
                      -static_cast<int64_t>(each.row));
  };
  while (true) {
    std::erase_if(candidates, [](const Candidate& each) { return each.traits.empty(); });
    if (candidates.empty()) return chosen;
    Candidate& best = *std::ranges::max_element(candidates, {}, merit);
    const Traits covered = std::exchange(best.traits, {});
    if (best.exists && !best.exists()) continue;
    chosen.insert(best.name);
    ++uses[best.row];
    for (Candidate& other : candidates) {
      std::erase_if(other.traits, [&](const std::string& trait) {
        return std::ranges::count(covered, trait) > 0;
      });
    }
  }
}

class Candidates {
 public:
  explicit Candidates(const OpPlan& plan) : table_(plan.table) {
    for (auto newer = plan.suites.size(); newer-- > 0;) {
      const auto& suite = plan.suites[newer];
      for (const Case& example : suite->examples()) add_example(*suite, example);
      for (const Check* check : suite->checks()) add_negative(*suite, *check);
    }
    for (const PlannedCase& computed : plan.computed) add_computed(computed);
    for (const PlannedGraph& graph : plan.graphs) add_graph(graph);
    for (const UsageCase& usage : plan.usage) all_.push_back({usage.name, purposes(usage.name)});
  }

  std::vector<Candidate> take() && { return std::move(all_); }

 private:
  // The parts of the purpose in "<op>/<family>/<purpose>/<row>".
  static Traits purposes(std::string_view name) {
    const std::vector<std::string_view> parts = split_at(',', split_at('/', name).at(2));
    return {parts.begin(), parts.end()};
  }

  Traits signature_traits(std::string_view name, size_t row, const Form& form) const {
    Traits traits = {fmt::format("version {}", split_at('/', name).front()),
                     fmt::format("form {}", form.label)};
    if (table_.rows.size() <= kMostRowsAsTraits) {
      traits.push_back(fmt::format("row {}", row));
      return traits;
    }
    const auto columns = table_.rows[row].columns;
    for (size_t column = 0; column < columns.size(); ++column) {
      if (const auto type = columns[column].type)
        traits.push_back(fmt::format("type {} {}", column, info(*type).name));
    }
    return traits;
  }

  void add_example(const OpSuite& suite, const Case& example) {
    const std::string own = fmt::format("example {}", split_at('/', example.name).at(1));
    if (example.expect != Expectation::Pass || is_unsettled(example)) {
      all_.push_back({example.name, {own}, kCommonRows});
      return;
    }
    const Signature signature = signature_of(example);
    const size_t row = signature.row - table_.rows.data();
    Traits traits = signature_traits(example.name, row, *signature.form);
    traits.push_back(own);
    traits.emplace_back("as written");
    all_.push_back({example.name, traits, row});
    for (const std::string_view variation : table_.op_set->variations) {
      const std::string name = fmt::format("{}/{}", example.name, variation);
      const auto exists = [&suite, &example, name] {
        return !suite.variations(example, [&](const std::string& each) { return each == name; })
                    .empty();
      };
      // Computed cases have every type and option, so one of those variations stands for all.
      const std::string_view kind = changes_what_is_computed(variation) ? "" : variation;
      all_.push_back({name, {own, fmt::format("variation {}", kind)}, row, exists});
    }
  }

  // "CONV_2D.window-fits" is a rule of its own. "CONV_2D.bias.rank" stands for every operand's
  // rank.
  void add_negative(const OpSuite& suite, const Check& check) {
    all_.push_back(
        {suite.negative_name(check), {fmt::format("rule {}", split_at('.', check.id).back())}});
    all_.push_back({suite.other_side_name(check), {"other side"}, 0, [&suite, &check] {
                      return suite.other_side(check).has_value();
                    }});
  }

  // A sweep's many steps are few traits. Empty for a step that is none.
  static std::string trait_of_step(const std::string& part) {
    const size_t equals = part.find('=');
    if (equals == std::string::npos) return part;
    const std::string value = part.substr(equals + 1);
    int64_t extent = 0;
    if (std::from_chars(value.data(), value.data() + value.size(), extent).ec != std::errc())
      return value == "lowest" || value == "highest" ? value : part.substr(0, equals);
    if (extent == kExtentWithEveryTail || extent == 0) return part;
    return extent > kWidestVector + 1 ? value : "";
  }

  void add_computed(const PlannedCase& plan) {
    const Recipe& recipe = plan.recipe;
    const size_t row = recipe.relaxed ? table_.rows.size() : recipe.row;
    Traits traits;
    if (!plan.any_form) {
      traits = signature_traits(plan.name, recipe.row, table_.forms[recipe.form]);
      if (recipe.relaxed) traits = {"relaxed"};
      for (const auto& [key, value] : recipe.pins)
        traits.push_back(fmt::format("option {}={}", key, value));
    } else if (plan.goal == PlannedCase::Goal::ManyElements) {
      // Each type has its own rounding.
      traits = {fmt::format("rounding {}", row), fmt::format("row {}", row)};
    } else if (plan.goal == PlannedCase::Goal::Large) {
      // These are slow, so only the layers of real networks get one of each kind.
      if (!recipe.sampling->layer_pins.empty())
        traits = {plan.spec_name.empty() ? purposes(plan.name).back() : "layer"};
    } else {
      traits = purposes(plan.name);
      std::ranges::transform(traits, traits.begin(), trait_of_step);
      std::erase(traits, "");
    }
    // Many engines decline these, and would then never meet the trait.
    const auto is_rare = [](const TypeUse& use) {
      return use.type == OperandType::TensorFloat64 || use.type == OperandType::TensorBfloat16;
    };
    const bool rare = std::ranges::any_of(table_.rows[recipe.row].columns, is_rare);
    all_.push_back({plan.name, std::move(traits), rare ? row + kCommonRows : row});
  }

  // Each pattern in each of its variants and near misses, and each variation of any.
  void add_graph(const PlannedGraph& plan) {
    if (!plan.essential && plan.variation == plan.pattern->variation) return;
    const Pattern& pattern = *plan.pattern;
    Traits traits = {fmt::format("twist {} {}", static_cast<int>(plan.twist), plan.variation)};
    if (plan.essential && plan.twist != Twist::Fed) {
      traits = {fmt::format("pattern {} {} {}", pattern.name, pattern.variant,
                            static_cast<int>(plan.twist))};
    }
    all_.push_back({plan.name, std::move(traits)});
  }

  const OpTable& table_;
  std::vector<Candidate> all_;
};

// The choices so far, by what decides the names of an operation's cases.
class QuickCases {
 public:
  const Names* find(const OpTable& table, const SuiteOptions& options) {
    const std::lock_guard lock(mutex_);
    const auto found = chosen_.find(key_of(table, options));
    return found == chosen_.end() ? nullptr : &found->second;
  }

  const Names& add(const OpPlan& plan) {
    if (const Names* known = find(plan.table, plan.options)) return *known;
    Names names = cover_traits(Candidates(plan).take());
    const std::lock_guard lock(mutex_);
    return chosen_.emplace(key_of(plan.table, plan.options), std::move(names)).first->second;
  }

 private:
  using Key = std::tuple<const OpTable*, int, bool, Element>;

  static Key key_of(const OpTable& table, const SuiteOptions& options) {
    return {&table, options.version, options.special_values, options.precision};
  }

  std::mutex mutex_;
  std::map<Key, Names> chosen_;
};

QuickCases& quick_cases() {
  static QuickCases cases;
  return cases;
}

}  // namespace

bool is_quick(const std::string& name, const SuiteOptions& options) {
  const OpTable* table = find_op_named(name.substr(0, name.find_first_of("-/")), options.op_set);
  if (table == nullptr) return false;
  const Names* known = quick_cases().find(*table, options);
  return (known != nullptr ? *known : quick_cases().add(OpPlan(*table, options))).contains(name);
}

void choose_quick_cases(const OpPlan& plan) { quick_cases().add(plan); }

}  // namespace nnconform
