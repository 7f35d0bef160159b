#include "suite/cases/usage_plan.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "suite/common/random.h"
#include "suite/usage/constants.h"
#include "suite/usage/draws.h"
#include "suite/usage/reruns.h"

namespace nnconform {
namespace {

using usage::Fit;
using usage::Flip;

// With more tensors than this, as in an LSTM, each is flipped in one type only.
constexpr size_t kMostTensorsInAllFamilies = 6;
constexpr int kDrawsToSeeAVersion = 96;
// Optimizers drop or replace an operation whose constant is one of these.
constexpr std::array kTellingValues = {0.0, 1.0, -1.0, 2.0, 0.5};
constexpr std::array<std::string_view, 5> kFitNames = {"", ",same", ",single", ",smaller",
                                                       ",larger"};

// Engines have separate paths for these, which are in the order of how much they are used.
enum class Family : uint8_t { Single, Bytes, Half, SignedCodes, PerChannel, Integer, Other };

Family family_of(const OpTable& table, const TypeRow& row) {
  const auto is_per_channel = [](const TypeUse& use) {
    return info(*use.type).domain == Domain::PerChannel;
  };
  if (std::ranges::any_of(row.columns, is_per_channel)) return Family::PerChannel;
  // The data, and not a condition or an index, is what has several types.
  const auto varies = [&](const Slot& slot) {
    const auto type = row.columns[slot.column].type;
    const auto differs = [&](const TypeRow& other) {
      return other.columns[slot.column].type != type;
    };
    return slot.attribute.empty() && std::ranges::any_of(table.rows, differs);
  };
  const auto slot = std::ranges::find_if(table.slots, varies);
  if (slot == table.slots.end()) return Family::Other;
  const OperandType type = *row.columns[slot->column].type;
  if (type == OperandType::TensorFloat32) return Family::Single;
  if (type == OperandType::TensorFloat16) return Family::Half;
  if (type == OperandType::TensorQuant8Signed) return Family::SignedCodes;
  if (!is_integer(type) && !is_quantized(type)) return Family::Other;
  const int bits = element_of(type).bits;
  return bits == 8 ? Family::Bytes : bits >= 32 ? Family::Integer : Family::Other;
}

class UsagePlanner {
 public:
  UsagePlanner(const Sampling& sampling, const SuiteOptions& options)
      : sampling_(sampling),
        table_(*sampling.table),
        options_(options),
        versions_(versions_to_test(table_, options)) {
    std::erase_if(versions_, [this](int version) { return !can_be_drawn(version); });
    for (int row = 0; row < std::ssize(table_.rows); ++row) {
      if (!versions_with(row).empty()) rows_.emplace(family_of(table_, table_.rows[row]), row);
    }
    if (rows_.size() > 1) rows_.erase(Family::Other);
    for (int slot = 0; slot < std::ssize(table_.slots); ++slot) {
      if (!usage::can_be_either(table_, slot)) continue;
      const Slot& spec = table_.slots[slot];
      tensors_.push_back(slot);
      constants_ += spec.constant ? 1 : 0;
      if (!usage::is_parameter(spec)) data_ += spec.variadic ? 2 : 1;
      has_weights_ = has_weights_ || (spec.constant && !usage::is_parameter(spec));
    }
  }

  std::vector<UsageCase> plan() && {
    if (rows_.empty() || tensors_.empty()) return {};
    const int usual = rows_.begin()->second;
    broadcasts_ = data_ > 1 && usage::broadcasts(recipe(usual, versions_with(usual).back(), 0));
    for (const auto& [family, row] : rows_) {
      const bool is_usual = row == usual;
      const bool is_common = is_usual || family == Family::Bytes;
      for (const int slot : tensors_) plan_flips(slot, row, is_usual);
      if (is_common || family == Family::Integer)
        add("all_constant", row, usage::with_all_constant);
      if (is_common && constants_ > 1 && may_feed()) add("all_inputs", row, usage::with_all_fed);
      if (allows("second_run")) plan_reruns(row, is_usual, is_common);
    }
    return std::move(cases_);
  }

 private:
  bool allows(std::string_view variation) const {
    return std::ranges::count(table_.skipped_variations, variation) == 0;
  }
  bool may_feed() const { return allows("constants_as_inputs"); }

  bool can_be_drawn(int stated) const {
    for (int seed = 0; seed < kDrawsToSeeAVersion; ++seed) {
      Recipe attempt = recipe(seed % static_cast<int>(table_.rows.size()), stated, seed);
      while (!table_.rows[attempt.row].versions.contain(table_.version_at(stated).value()))
        attempt.row = (attempt.row + 1) % static_cast<int>(table_.rows.size());
      attempt.form = seed % static_cast<int>(table_.forms.size());
      if (draw_inputs(attempt)) return true;
    }
    return false;
  }

  // The stated versions that have this row, and take that slot as an operand.
  std::vector<int> versions_with(int row, int slot = kNoSlot) const {
    std::vector<int> versions = versions_;
    std::erase_if(versions, [&](int stated) {
      const int version = table_.version_at(stated).value();
      const auto lists_it = [&](const Form& form) {
        return form.versions.contain(version) &&
               (slot == kNoSlot || std::ranges::count(form.inputs, slot) > 0);
      };
      return !table_.rows[row].versions.contain(version) ||
             std::ranges::none_of(table_.forms, lists_it);
    });
    return versions;
  }

  Recipe recipe(int row, int version, uint64_t seed) const {
    return {.sampling = &sampling_,
            .row = row,
            .version = version,
            .float32_as = options_.precision,
            .seed = seed};
  }

  // Most versions only add types, so one of them serves each purpose.
  template <class Make>
  void add(const std::string& what, int row, Make make, int slot = kNoSlot) {
    const std::vector<int> versions = versions_with(row, slot);
    if (versions.empty()) return;
    const std::string purpose = fmt::format("{}/{}", what, table_.rows[row].label);
    const int version = versions[Random(0, purpose).next() % versions.size()];
    const std::string name = fmt::format("{}/computed/{}", case_prefix(table_, version), purpose);
    const Recipe planned = recipe(row, version, Random(options_.seed, name).next());
    cases_.push_back({name, row, [name, planned, make] {
                        std::optional<Case> test = make(planned);
                        if (test) test->name = name;
                        return test;
                      }});
  }

  void add_flip(const Flip& flip, int row) {
    const Slot& spec = table_.slots[flip.slot];
    std::string what =
        fmt::format("{}={}", spec.constant && !flip.value ? "input" : "constant", spec.name);
    if (spec.variadic) what += flip.last ? ".last" : ".first";
    what += kFitNames[static_cast<size_t>(flip.fit)];
    if (flip.value) what += fmt::format(",all={}", *flip.value);
    const auto make = [flip](const Recipe& planned) {
      return usage::with_one_flipped(planned, flip);
    };
    add(what, row, make, flip.slot);
  }

  void plan_flips(int slot, int row, bool is_usual) {
    const Slot& spec = table_.slots[slot];
    const bool is_parameter = usage::is_parameter(spec);
    if (!is_usual && (is_parameter || tensors_.size() > kMostTensorsInAllFamilies)) return;
    // An operation's only data is a constant in `all_constant`.
    if (!spec.constant && data_ < 2) return;
    if (!may_feed() && (spec.constant || has_weights_)) return;
    for (const bool last : {false, true}) {
      if (last && !spec.variadic) break;
      if (!broadcasts_ || is_parameter) {
        add_flip({slot, last}, row);
        continue;
      }
      for (const Fit fit : {Fit::Same, Fit::Single, Fit::Smaller}) add_flip({slot, last, fit}, row);
      if (!is_usual) continue;
      add_flip({slot, last, Fit::Larger}, row);
      if (!is_float(*table_.rows[row].columns[spec.column].type)) continue;
      for (const double value : kTellingValues) add_flip({slot, last, Fit::Single, value}, row);
      // The result is then the other operand, but not in its shape.
      for (const double value : {0.0, 1.0}) add_flip({slot, last, Fit::Larger, value}, row);
    }
  }

  void plan_reruns(int row, bool is_usual, bool is_common) {
    if (data_ > 0 && (has_weights_ ? may_feed() : is_usual))
      add("rerun=data", row, usage::rerun_on_other_data);
    if (!is_common) return;
    if (data_ > 1) add("beside=weights", row, usage::beside_other_weights);
    add("beside=options", row, usage::beside_other_options);
    if (!allows("unknown_extents")) return;
    if (data_ > 0) add("rerun=shapes", row, usage::rerun_on_other_shapes);
    if (data_ > 0 && (is_usual || has_weights_)) add("rerun=empty", row, usage::rerun_after_empty);
    if (is_usual && (data_ > 1 || constants_ > 0) && may_feed())
      add("rerun=operands", row, usage::rerun_on_other_operands);
  }

  const Sampling& sampling_;
  const OpTable& table_;
  const SuiteOptions& options_;
  std::vector<int> versions_;
  std::map<Family, int> rows_;  // The first of each.
  std::vector<int> tensors_;    // Slots.
  int constants_ = 0;           // How many of those are usually constants.
  int data_ = 0;                // How many are no parameters, with two for a variadic one.
  bool has_weights_ = false;
  bool broadcasts_ = false;
  std::vector<UsageCase> cases_;
};

}  // namespace

std::vector<UsageCase> plan_usage_cases(const Sampling& sampling, const SuiteOptions& options) {
  if (sampling.draws.empty()) return {};
  return UsagePlanner(sampling, options).plan();
}

}  // namespace nnconform
