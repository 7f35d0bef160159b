#include "suite/cases/computed_plan.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "suite/cases/sized_plan.h"
#include "suite/common/random.h"

namespace nnconform {
namespace {

using Goal = PlannedCase::Goal;
constexpr int kSurveyDraws = 12;
constexpr int kAttempts = 24;
constexpr std::array kVectorSizes = {3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65};
// Leaves a tail that is more than half of any vector width up to 64.
constexpr int kAwkwardSize = 63;
constexpr size_t kMostRowsInFull = 32;
constexpr size_t kRowsInAShare = 8;

// The row, the form and each option are the factors whose pairs of values are covered.
using Level = std::pair<std::string, int64_t>;
constexpr const char* kRow = " row";
constexpr const char* kForm = " form";

// Relaxed float32 counts as one more row.
struct RowChoice {
  int row;
  bool relaxed;
  std::string label;
  bool half;
  bool quantized;
};

std::vector<RowChoice> row_choices(const OpTable& table, int version, Element float32_as) {
  std::vector<RowChoice> rows;
  std::optional<RowChoice> relaxed;
  for (int row = 0; row < std::ssize(table.rows); ++row) {
    const TypeRow& types = table.rows[row];
    if (!types.versions.contain(version)) continue;
    RowChoice& choice = rows.emplace_back(
        RowChoice{row, false, std::string(types.label), is_half(types, false, float32_as)});
    for (const TypeUse& use : types.columns) {
      choice.quantized = choice.quantized || is_quantized(*use.type);
      if (!relaxed && use.type == OperandType::TensorFloat32 && table.op_set->has_relaxed_models)
        relaxed = {row, true, "relaxed", true};
    }
  }
  if (relaxed) rows.push_back(*relaxed);
  return rows;
}

// Under such a bound, the long sums that specs ask for by name could come to anything.
bool is_coarser_than_half(const TypeRow& row, Element float32_as) {
  return std::ranges::any_of(row.columns, [&](const TypeUse& use) {
    const bool single = use.type == OperandType::TensorFloat32;
    return (single ? float32_as : computed_in(*use.type)) == Element::Bfloat16;
  });
}

// Plans the cases of one version.
class Planner {
 public:
  Planner(const Sampling& sampling, const SuiteOptions& options, int stated_version)
      : sampling_(sampling),
        options_(options),
        stated_version_(stated_version),
        version_(sampling.table->version_at(stated_version).value()),
        rows_(row_choices(*sampling.table, version_, options.precision)) {}

  std::vector<PlannedCase> plan() && {
    survey();
    plan_pairs();
    plan_limits();
    plan_extents();
    plan_styles();
    plan_named_cases();
    // A purpose would be lost on a version that no draw suits.
    if (!kinds_.empty()) {
      plan_sweeps();
      plan_special_values();
    }
    return std::move(plans_);
  }

 private:
  PlannedCase& add(const std::string& what, const RowChoice& row) {
    const std::string name = fmt::format(
        "{}/computed/{}/{}", case_prefix(*sampling_.table, stated_version_), what, row.label);
    return plans_.emplace_back(
        PlannedCase{.name = name,
                    .recipe = recipe(row, 0, Random(options_.seed, name).next()),
                    .purpose = what + "/" + row.label});
  }

  // For a case that any row will do for.
  PlannedCase& add_in_any_row(const std::string& what, const RowChoice& row) {
    PlannedCase& plan = add(what, row);
    plan.purpose = what;
    return plan;
  }

  // Among hundreds of rows, each purpose that asks for every row gets a share of them.
  bool takes_row(std::string_view what, const RowChoice& row) const {
    return rows_.size() <= kMostRowsInFull ||
           Random(0, fmt::format("{}/{}", what, row.label)).next() % rows_.size() < kRowsInAShare;
  }

  Recipe recipe(const RowChoice& row, int form, uint64_t seed) const {
    return {.sampling = &sampling_,
            .row = row.row,
            .form = form,
            .version = stated_version_,
            .relaxed = row.relaxed,
            .float32_as = options_.precision,
            .seed = seed};
  }

  // Spreads the cases of one sweep over the rows, whatever else is planned.
  const RowChoice& row_for(const std::string& key, size_t step) const {
    return rows_[(Random(0, key).next() % rows_.size() + step) % rows_.size()];
  }

  // Finds out which choices the draws make, and in which forms.
  void survey() {
    for (int form = 0; form < std::ssize(sampling_.table->forms); ++form) {
      for (int found = 0, seed = 0; found < kSurveyDraws && seed < kSurveyDraws * 8; ++seed) {
        const auto drawn = draw_inputs(recipe(rows_[seed % rows_.size()], form, seed));
        if (!drawn) continue;
        ++found;
        for (const auto& [key, choice] : drawn->choices) {
          if (choice.kind == Choice::Kind::Fraction) continue;
          if (key.find('#') != std::string::npos &&
              !(choice.kind == Choice::Kind::Extent && key.ends_with("#1")))
            continue;
          kinds_[key] = choice.kind;
          if (choice.kind == Choice::Kind::Option)
            options_by_form_[form][key].insert(choice.options.begin(), choice.options.end());
        }
      }
    }
  }

  std::vector<Level> levels_of(int form) {
    std::vector<Level> levels = {{kForm, form}};
    for (int row = 0; row < std::ssize(rows_); ++row) levels.emplace_back(kRow, row);
    for (const auto& [key, values] : options_by_form_[form]) {
      for (const int64_t value : values) levels.emplace_back(key, value);
    }
    return levels;
  }

  std::string describe(const Level& level) const {
    if (level.first == kForm) return std::string(sampling_.table->forms[level.second].label);
    return describe_choice(sampling_, level.first, level.second);
  }

  bool is_wanted(const Level& a, const Level& b) const {
    return a.first != kRow || takes_row(describe(b), rows_[a.second]);
  }

  // Greedy: for each pair not yet covered, the draw that covers the most others as well.
  void plan_pairs() {
    for (int form = 0; form < std::ssize(sampling_.table->forms); ++form) {
      if (!sampling_.table->forms[form].versions.contain(version_)) continue;
      const std::vector<Level> levels = levels_of(form);
      for (size_t i = 0; i < levels.size(); ++i) {
        for (size_t j = i + 1; j < levels.size(); ++j) {
          if (levels[i].first != levels[j].first && is_wanted(levels[i], levels[j]) &&
              !covered_.contains({levels[i], levels[j]})) {
            cover(form, levels[i], levels[j]);
          }
        }
      }
    }
  }

  // The levels that one draw with this pair has, in the order of `levels_of`.
  std::vector<Level> draw_levels(int form, const Level& a, const Level& b, uint64_t seed) {
    int64_t row = Random(seed).between(0, std::ssize(rows_) - 1);
    std::map<std::string, int64_t> pins;
    for (const auto& [key, value] : {a, b}) {
      if (key == kRow) row = value;
      if (key != kRow && key != kForm) pins[key] = value;
    }
    Recipe attempt = recipe(rows_[row], form, seed);
    attempt.pins = pins;
    const auto drawn = draw_inputs(attempt);
    if (!drawn) return {};
    std::vector<Level> levels = {{kForm, form}, {kRow, row}};
    for (const auto& [key, choice] : drawn->choices) {
      if (options_by_form_[form].contains(key)) levels.emplace_back(key, choice.value);
    }
    const auto has = [&](const Level& level) {
      return std::count(levels.begin(), levels.end(), level) > 0;
    };
    return has(a) && has(b) ? levels : std::vector<Level>();
  }

  template <class Visit>
  static void for_each_pair(const std::vector<Level>& levels, Visit visit) {
    for (size_t i = 0; i < levels.size(); ++i) {
      for (size_t j = i + 1; j < levels.size(); ++j) visit(std::pair(levels[i], levels[j]));
    }
  }

  void cover(int form, const Level& a, const Level& b) {
    constexpr int kCandidates = 3;
    std::string what = describe({kForm, form});
    for (const Level& level : {a, b}) {
      if (level.first != kRow && level.first != kForm) what += "," + describe(level);
    }
    Random seeds(0, fmt::format("{} {} {}", what, a.second, b.second));
    std::vector<Level> best;
    int most = 0;
    for (int found = 0, attempt = 0; found < kCandidates && attempt < kAttempts; ++attempt) {
      const std::vector<Level> levels = draw_levels(form, a, b, seeds.next());
      int fresh = 0;
      for_each_pair(levels, [&](const auto& pair) { fresh += covered_.contains(pair) ? 0 : 1; });
      found += levels.empty() ? 0 : 1;
      if (std::exchange(most, std::max(most, fresh)) < fresh) best = levels;
    }
    if (best.empty()) return;
    for_each_pair(best, [&](const auto& pair) { covered_.insert(pair); });
    PlannedCase& plan = add(what, rows_[best[1].second]);
    // Each version gets every pair, unless there are too many rows for that.
    if (rows_.size() <= kMostRowsInFull) plan.purpose = plan.name;
    plan.any_form = false;
    plan.recipe.form = form;
    plan.recipe.pins.insert(best.begin() + 2, best.end());
  }

  // The legal side of each boundary. The negative tests have the other.
  void plan_limits() {
    for (const auto& [key, kind] : kinds_) {
      if (kind == Choice::Kind::Option) continue;
      add_in_any_row(key + "=lowest", row_for(key, 0)).recipe.pins[key] = kLowest;
      if (kind == Choice::Kind::Range)
        add_in_any_row(key + "=highest", row_for(key, 1)).recipe.pins[key] = kHighest;
    }
  }

  void plan_extents() {
    for (const auto& [key, kind] : kinds_) {
      if (kind != Choice::Kind::Extent) continue;
      const auto add_size = [&, &key = key](int size, const RowChoice& row) {
        const std::string what = fmt::format("{}={}", key, size);
        if (size == kAwkwardSize && !takes_row(what, row)) return;
        (size == kAwkwardSize ? add(what, row) : add_in_any_row(what, row)).recipe.pins[key] = size;
      };
      const bool first_round = key.find('#') == std::string::npos;
      for (size_t step = 0; step < kVectorSizes.size(); step += first_round ? 1 : 4) {
        if (kVectorSizes[step] != kAwkwardSize) add_size(kVectorSizes[step], row_for(key, step));
      }
      for (size_t row = 0; first_round && row < rows_.size(); ++row)
        add_size(kAwkwardSize, rows_[row]);
      add_size(0, rows_.front());
    }
  }

  // Whether an output can get the mean-error check.
  bool rounds_to_codes(const TypeRow& row) const {
    const auto slots = sampling_.table->slots;
    return std::any_of(slots.begin(), slots.end(), [&](const Slot& slot) {
      const bool copied = slot.compare == Compare::Moved && slot.scale != nullptr;
      return slot.output && !copied && slot.compare != Compare::Exact &&
             is_scaled(*row.columns[slot.column].type);
    });
  }

  void plan_styles() {
    for (const RowChoice& row : rows_) {
      for (size_t style = 1; style < kStyleNames.size(); ++style) {
        const auto chosen = static_cast<Style>(style);
        if (!takes_row(kStyleNames[style], row)) continue;
        if (chosen == Style::Special &&
            (!options_.special_values || row.quantized || sampling_.table->discontinuous))
          continue;
        if (chosen == Style::Saturating && !row.quantized) continue;
        if (row.half && (chosen == Style::Large || chosen == Style::Offset)) continue;
        PlannedCase& plan = add(std::string(kStyleNames[style]), row);
        plan.recipe.style = chosen;
        plan.recipe.stretch = 2;
        plan.goal = chosen == Style::Saturating ? Goal::Saturates : Goal::None;
      }
      if (rounds_to_codes(sampling_.table->rows[row.row])) {
        add("rounding", row).goal = Goal::ManyElements;
      }
    }
  }

  void plan_named_cases() {
    for (const auto& [name, pins] : pins_by_case(sampling_.case_pins)) {
      for (const RowChoice& row : rows_) {
        if (!takes_row(name, row) ||
            is_coarser_than_half(sampling_.table->rows[row.row], options_.precision))
          continue;
        for (const Style style : {Style::Mixed, Style::Extreme, Style::Integers}) {
          if (style != Style::Mixed && (row.half || (style == Style::Integers && row.quantized)))
            continue;
          PlannedCase& plan =
              add(fmt::format("{},{}", name, kStyleNames[static_cast<size_t>(style)]), row);
          plan.recipe.style = style;
          for (const auto& [key, values] : pins) plan.recipe.pins[key] = values.front();
          plan.spec_name = name;
        }
      }
    }
  }

  void plan_sweeps() {
    for (const auto& [name, pins] : pins_by_case(sampling_.sweep_pins)) {
      size_t combinations = 1;
      for (const auto& [key, values] : pins) combinations *= values.size();
      for (size_t combination = 0; combination < combinations; ++combination) {
        std::string what = name;
        std::map<std::string, int64_t> chosen;
        size_t rest = combination;
        for (const auto& [key, values] : pins) {
          chosen[key] = values[rest % values.size()];
          rest /= values.size();
          if (values.size() > 1) what += "," + describe_choice(sampling_, key, chosen[key]);
        }
        for (const RowChoice& row : rows_) {
          if (!takes_row(what, row)) continue;
          PlannedCase& plan = add(what, row);
          plan.recipe.pins = chosen;
          plan.spec_name = name;
        }
      }
    }
  }

  // Each kind alone, and then all together where two operands can bring them to meet.
  void plan_special_values() {
    constexpr std::array<std::string_view, 5> kNames = {"nan", "infinity", "negative_infinity",
                                                        "zeros", "signed_zeros"};
    const auto specials = sampling_.special_values;
    const auto slots = sampling_.special_slots;
    for (const Special special : specials)
      add_special(std::string(kNames[static_cast<size_t>(special)]), {special});
    if (specials.size() > 1 && (slots.size() > 1 || sampling_.table->slots[slots[0]].variadic))
      add_special("special_pairs", {specials.begin(), specials.end()});
  }

  void add_special(const std::string& what, const std::vector<Special>& specials) {
    const std::optional<int> commonest = commonest_row(*sampling_.table, version_);
    for (const RowChoice& row : rows_) {
      Recipe probe = recipe(row, 0, 0);
      probe.specials = specials;
      const auto takes_them = [&](int slot) { return takes_special_values(probe, slot); };
      // A relaxed driver is promised only the range of float16, and not its special values.
      if (row.relaxed || !std::ranges::all_of(sampling_.special_slots, takes_them) ||
          (row.row != commonest && !takes_row(what, row)))
        continue;
      PlannedCase& plan = add(what, row);
      plan.goal = Goal::Specials;
      plan.recipe.specials = specials;
      plan.recipe.stretch = 2;
      pin_no_activation(plan.recipe);
    }
  }

  const Sampling& sampling_;
  const SuiteOptions& options_;
  int stated_version_;
  int version_;
  std::vector<RowChoice> rows_;
  std::map<std::string, Choice::Kind> kinds_;
  std::map<int, std::map<std::string, std::set<int64_t>>> options_by_form_;
  std::set<std::pair<Level, Level>> covered_;
  std::vector<PlannedCase> plans_;
};

}  // namespace

PinsByCase pins_by_case(std::span<const CasePin> pins) {
  PinsByCase grouped;
  for (const auto& [name, key, value] : pins)
    grouped[std::string(name)][std::string(key)].push_back(value);
  return grouped;
}

std::vector<PlannedCase> plan_computed_cases(const Sampling& sampling,
                                             const SuiteOptions& options) {
  if (sampling.draws.empty()) return {};
  std::vector<PlannedCase> plans;
  for (const int version : versions_to_test(*sampling.table, options)) {
    std::ranges::move(Planner(sampling, options, version).plan(), std::back_inserter(plans));
  }
  // Most versions only add types, so each purpose is served by one of those that have it.
  std::map<std::string, std::vector<int>> versions_with;
  for (const PlannedCase& plan : plans) versions_with[plan.purpose].push_back(plan.recipe.version);
  std::erase_if(plans, [&](const PlannedCase& plan) {
    const std::vector<int>& versions = versions_with.at(plan.purpose);
    return plan.recipe.version != versions[Random(0, plan.purpose).next() % versions.size()];
  });
  std::ranges::move(plan_sized_cases(sampling, options), std::back_inserter(plans));
  return plans;
}

}  // namespace nnconform
